package pearsort.dataset;

import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import javax.xml.stream.XMLStreamWriter;
import org.jspecify.annotations.Nullable;
import pearsort.picture.Box;
import pearsort.picture.ClassList;
import pearsort.picture.Label;
import pearsort.picture.LabelledPicture;
import pearsort.support.InputException;
import pearsort.support.TextFiles;

/** A Pascal VOC label file, as labelImg writes it. */
final class VocLabels {
    private static final List<String> CORNERS = List.of("xmin", "ymin", "xmax", "ymax");
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,2})?");
    private static final int MOST_DEPTH = 16;

    private record Text(String value, String place) {
        double number() {
            if (!NUMBER.matcher(value).matches()) {
                throw new InputException(
                        place + ": \"" + value + "\" is not a number; write digits with a decimal point.");
            }
            return Double.parseDouble(value);
        }
    }

    private VocLabels() {}

    /** @param known the only names allowed, if the dataset lists them */
    static PixelLabels read(Path file, @Nullable NameList known, Findings findings) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        // A label file may not pull in other files.
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        try {
            return read(
                    factory.createXMLStreamReader(
                            new StringReader(TextFiles.read(file, "label file").stripLeading())),
                    file,
                    known,
                    findings);
        } catch (XMLStreamException e) {
            throw new InputException(
                    file + ", line "
                            + (e.getLocation() == null
                                    ? 1
                                    : Math.max(1, e.getLocation().getLineNumber()))
                            + ": this is not valid XML; save the picture's labels again.",
                    e);
        }
    }

    private static PixelLabels read(XMLStreamReader xml, Path file, @Nullable NameList known, Findings findings)
            throws XMLStreamException {
        Map<String, Text> texts = new HashMap<>();
        List<PixelLabels.Entry> entries = new ArrayList<>();
        Deque<String> open = new ArrayDeque<>();
        StringBuilder text = new StringBuilder();
        while (xml.hasNext()) {
            int event = xml.next();
            String place = file + ", line " + xml.getLocation().getLineNumber();
            if (event == XMLStreamConstants.START_ELEMENT) {
                open.addLast(xml.getLocalName());
                text.setLength(0);
                if (!open.getFirst().equals("annotation") || open.size() > MOST_DEPTH) {
                    throw new InputException(
                            place + ": this is no Pascal VOC <annotation>; export the labels as VOC, YOLO or COCO.");
                }
            } else if (event == XMLStreamConstants.CHARACTERS) {
                text.append(xml.getText());
            } else if (event == XMLStreamConstants.END_ELEMENT) {
                String path = String.join("/", open);
                open.removeLast();
                texts.put(path, new Text(text.toString().strip(), place));
                if (path.equals("annotation/object")) {
                    findings.attempt(() -> entry(texts, place, known)).ifPresent(entries::add);
                    texts.keySet().removeIf(key -> key.startsWith(path));
                }
            }
        }
        ToDoubleFunction<String> side = name -> Optional.ofNullable(texts.get("annotation/size/" + name))
                .filter(size -> !size.value().isEmpty())
                .map(Text::number)
                .orElse(0.0);
        return new PixelLabels(side.applyAsDouble("width"), side.applyAsDouble("height"), entries);
    }

    private static PixelLabels.Entry entry(Map<String, Text> texts, String end, @Nullable NameList known) {
        Function<String, Text> field = path -> Optional.ofNullable(texts.get("annotation/object/" + path))
                .filter(text -> !text.value().isEmpty())
                .orElseThrow(() -> new InputException(
                        end + ": the object that ends here has no " + path + "; add it, or remove the object."));
        Text given = field.apply("name");
        String name = ClassList.plain(given.value());
        if (known != null && !known.names().contains(name)) {
            throw new InputException(given.place() + ": the class \"" + name + "\" is none of " + known.names()
                    + "; mend the name, or " + known.mend() + ".");
        }
        double[] corners = CORNERS.stream()
                .mapToDouble(corner -> field.apply("bndbox/" + corner).number())
                .toArray();
        return new PixelLabels.Entry(
                name,
                new Box(corners[0], corners[1], corners[2], corners[3]),
                false,
                field.apply("bndbox/xmin").place());
    }

    static String format(String pictureName, LabelledPicture scene) {
        StringWriter text = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            xml.writeStartElement("annotation");
            write(xml, "filename", pictureName);
            xml.writeStartElement("size");
            write(xml, "width", scene.picture().width());
            write(xml, "height", scene.picture().height());
            write(xml, "depth", 3);
            xml.writeEndElement();
            for (Label label : scene.labels()) {
                xml.writeStartElement("object");
                write(xml, "name", label.name());
                write(xml, "difficult", 0);
                xml.writeStartElement("bndbox");
                // Most readers of the format take whole pixels only.
                long left = Math.min(
                        scene.picture().width() - 1L, Math.round(label.box().x0()));
                long top = Math.min(
                        scene.picture().height() - 1L, Math.round(label.box().y0()));
                long[] corners = {
                    left,
                    top,
                    Math.max(left + 1, Math.round(label.box().x1())),
                    Math.max(top + 1, Math.round(label.box().y1()))
                };
                for (int i = 0; i < corners.length; i++) {
                    write(xml, CORNERS.get(i), corners[i]);
                }
                xml.writeEndElement();
                xml.writeEndElement();
            }
            xml.writeEndDocument();
            xml.close();
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        return text + "\n";
    }

    private static void write(XMLStreamWriter xml, String name, Object value) throws XMLStreamException {
        xml.writeCharacters("\n  ");
        xml.writeStartElement(name);
        xml.writeCharacters(String.valueOf(value));
        xml.writeEndElement();
    }
}
