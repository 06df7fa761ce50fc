package pearsort.plc.files;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Structured Text as a PLCopen TC6 XML 2.01 project. */
final class PlcOpen {
    private static final Map<String, String> ELEMENTS = Map.of(
            "FUNCTION", "function",
            "FUNCTION_BLOCK", "functionBlock",
            "PROGRAM", "program",
            "VAR_INPUT", "inputVars",
            "VAR_OUTPUT", "outputVars",
            "VAR_IN_OUT", "inOutVars",
            "VAR_EXTERNAL", "externalVars",
            "VAR", "localVars");

    private PlcOpen() {}

    static String write(List<Declaration> declarations, String notice) {
        Xml project = Xml.root("http://www.plcopen.org/xml/tc6_0201", "project");
        // The schema demands a time; a fixed one gives the same file for the same options.
        project.add(
                "fileHeader",
                "companyName",
                "pearsort",
                "productName",
                "pearsort",
                "productVersion",
                "1",
                "creationDateTime",
                "1970-01-01T00:00:00",
                "contentDescription",
                notice);
        Xml scales = project.add("contentHeader", "name", "pearsort").add("coordinateInfo");
        Stream.of("fbd", "ld", "sfc").forEach(language -> scales.add(language).add("scaling", "x", "1", "y", "1"));
        Xml types = project.add("types");
        Xml dataTypes = types.add("dataTypes");
        Xml pous = types.add("pous");
        Xml configurations = project.add("instances").add("configurations");
        for (Declaration declaration : declarations) {
            switch (declaration.kind()) {
                case "TYPE" -> {
                    Xml type = dataTypes.add("dataType", "name", declaration.name());
                    variables(
                            type.add("baseType").add("struct"),
                            declaration.groups().get(0));
                    text(type.add("documentation"), declaration.comment());
                }
                case "CONFIGURATION" ->
                    globals(configurations.add("configuration", "name", declaration.name()), declaration);
                default -> pou(pous, declaration);
            }
        }
        return project.document();
    }

    /** The task is left to the PLC's own tool. */
    private static void globals(Xml configuration, Declaration declaration) {
        for (Declaration.Group group : declaration.groups()) {
            boolean isRetained = group.keyword().endsWith("RETAIN");
            variables(
                    configuration.add(
                            "globalVars", "name", isRetained ? "Kept" : "GVL", "retain", String.valueOf(isRetained)),
                    group);
        }
    }

    private static void pou(Xml pous, Declaration declaration) {
        Xml pou = pous.add(
                "pou", "name", declaration.name(), "pouType", requireNonNull(ELEMENTS.get(declaration.kind())));
        Xml face = pou.add("interface");
        if (declaration.result() != null) {
            type(face.add("returnType"), declaration.result());
        }
        declaration
                .groups()
                .forEach(group -> variables(face.add(requireNonNull(ELEMENTS.get(group.keyword()))), group));
        text(pou.add("body").add("ST"), declaration.body());
        text(pou.add("documentation"), declaration.comment());
    }

    private static void variables(Xml parent, Declaration.Group group) {
        for (Declaration.Variable variable : group.variables()) {
            Xml element = parent.add("variable", "name", variable.name());
            Xml type = element.add("type");
            if (variable.lower() != null && variable.upper() != null) {
                Xml array = type.add("array");
                array.add("dimension", "lower", variable.lower(), "upper", variable.upper());
                type = array.add("baseType");
            }
            type(type, variable.type());
            if (variable.initial() != null) {
                element.add("initialValue").add("simpleValue", "value", variable.initial());
            }
            if (variable.comment() != null) {
                text(element.add("documentation"), variable.comment());
            }
        }
    }

    private static void type(Xml parent, String name) {
        if (Declaration.isOurs(name)) {
            parent.add("derived", "name", name);
        } else {
            parent.add(name);
        }
    }

    private static void text(Xml parent, String text) {
        parent.addIn("http://www.w3.org/1999/xhtml", "xhtml").text(text);
    }
}
