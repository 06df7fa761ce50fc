package pearsort.plc;

import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How each make of PLC names the members of a variable. */
public enum Preset {
    S7_1500("s7-1500", "nsu=http://www.siemens.com/simatic-s7-opcua;s=%s.{\"tag\"}", "Pearsort"),
    /** Its node ids are numbers that change with the interface, so the tags are found by name. */
    S7_1200("s7-1200", NodeNames.PATH + "ServerInterfaces/%s/{tag}", "Pearsort/Pearsort"),
    TWINCAT("twincat", "nsu=urn:BeckhoffAutomation:Ua:PLC1;s=%s.{tag}", "GVL.Pearsort"),
    /** The name of the device comes first, so there is no usual block. */
    CODESYS("codesys", "nsu=CODESYSSPV3/3S/IecVarAccess;s=|var|%s.{tag}", null),
    ROCKWELL("rockwell", "ns=6;s=%s.{tag}", "Pearsort"),
    B_AND_R("b&r", "ns=6;s=::%s.{tag}", "AsGlobalPV:Pearsort");

    private final String word;
    private final String format;
    private final @Nullable String usualBlock;

    Preset(String word, String format, @Nullable String usualBlock) {
        this.word = word;
        this.format = format;
        this.usualBlock = usualBlock;
    }

    /** As the config spells it. */
    public String word() {
        return word;
    }

    public Optional<String> usualBlock() {
        return Optional.ofNullable(usualBlock);
    }

    /** @param block the variable that holds the tags */
    public String pattern(String block) {
        boolean needsQuotes = this == S7_1500 && !block.contains("\"");
        return String.format(Locale.ROOT, format, needsQuotes ? block.replaceAll("[^.]+", "\"$0\"") : block);
    }
}
