package pearsort.plc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static pearsort.plc.PlcBench.TAGS;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pearsort.Fixtures;
import pearsort.config.Config;
import pearsort.sim.plc.Habits;
import pearsort.sim.plc.TagBlock;
import pearsort.support.InputException;
import pearsort.support.SafeFiles;

/** Configs against servers that name their nodes as each make does. */
class NodeNamesTest {
    @TempDir
    Path folder;

    private final PlcBench bench = new PlcBench();

    @AfterEach
    void stop() {
        bench.close();
    }

    private PlcSettings read(String keys) {
        SafeFiles.write(folder.resolve("lane1.mp4"), "");
        return Config.parse(
                        Fixtures.CONFIG
                                .replace("4840", "" + bench.port)
                                .replaceFirst("tags: .*", Matcher.quoteReplacement(keys.replace(" && ", "\n  "))),
                        folder.resolve("line.yaml"))
                .line()
                .plc();
    }

    @ParameterizedTest
    @CsvSource(
            delimiterString = " -> ",
            value = {
                "preset: twincat -> nsu=urn:BeckhoffAutomation:Ua:PLC1;s=GVL.Pearsort. -> true",
                "preset: TwinCAT && block: MAIN.Second -> nsu=urn:BeckhoffAutomation:Ua:PLC1;s=MAIN.Second. -> false",
                "preset: codesys && block: Pi SL.Application.GVL.P -> nsu=CODESYSSPV3/3S/IecVarAccess;s=|var|Pi SL.Application.GVL.P. -> false",
                "preset: rockwell && block: Program:Main.Pearsort -> ns=6;s=Program:Main.Pearsort. -> true",
                "preset: B&R -> ns=6;s=::AsGlobalPV:Pearsort. -> true"
            })
    void aPresetFindsItsMakesNodes(String keys, String prefix, boolean hasArraysAsOneNode) throws PlcException {
        Habits habits = new Habits().refusingTimestamps();
        bench.serve(
                new TagBlock(bench, TAGS, "Plc", name -> prefix + name),
                hasArraysAsOneNode ? habits.arraysAsOneNode() : habits,
                null);
        bench.assertWorks(read(keys));
    }

    @Test
    void anS71500QuotesEachPartOfAName() throws PlcException {
        NodeNames names = read("preset: S7-1500 && block: Line 2.Vision").nodes();
        assertThat(names.of("Lane1.Command[3]"))
                .contains(
                        "nsu=http://www.siemens.com/simatic-s7-opcua;s=\"Line 2\".\"Vision\".\"Lane1\".\"Command\"[3]");
        bench.serve(
                new TagBlock(bench, TAGS, "Plc", name -> names.of(name).orElseThrow()),
                new Habits().refusingTimestamps(),
                null);
        bench.assertWorks(read("preset: s7-1500 && block: '\"Line 2\".\"Vision\"'"));
    }

    @ParameterizedTest
    @CsvSource({"true", "false"})
    void anS71200sNumberedNodesAreFoundByName(boolean hasArraysAsOneNode) throws PlcException {
        Habits habits = new Habits().numericIds().nodesPerCall(20);
        bench.serve(
                new TagBlock(
                        bench,
                        TAGS,
                        "ServerInterfaces/Server interface_1/Pearsort",
                        name -> "nsu=http://interface;s=" + name),
                hasArraysAsOneNode ? habits.arraysAsOneNode() : habits,
                null);
        assertThatThrownBy(() -> bench.assertWorks(read("preset: s7-1200")))
                .hasMessageContainingAll("has no Pearsort", "plc.block", "[Server interface_1]");
        bench.assertWorks(read("preset: s7-1200 && block: Server interface_1/Pearsort"));
    }

    @Test
    void aMapNamesEachTagOrWholeArrayAndOneLeftOutIsNamed() throws PlcException {
        bench.serve(new Habits().numericIds().arraysAsOneNode());
        List<String> names = TAGS.stream()
                .map(tag -> tag.array().orElse(tag.name()))
                .distinct()
                .toList();
        String map = IntStream.range(0, names.size())
                .mapToObj(i -> names.get(i) + ": 'nsu=urn:pearsort:plc;i=" + (i + 1) + "'")
                .collect(Collectors.joining(", ", "nodes: {", "}"));
        bench.assertWorks(read(map));
        try (PlcConnection plc = PlcConnection.open(read(map.replaceFirst("Position: '.*?', ", "")), TAGS)) {
            assertThat(plc.faults()).singleElement().asString().contains("Tag Position", "not in plc.nodes");
        }
    }

    @Test
    void aMapOverridesThePatternForTheTagsThatItNames() throws PlcException {
        bench.serve(
                new TagBlock(bench, TAGS, "Plc", name -> "ns=3;s=" + name.replace("Position", "Encoder")),
                new Habits(),
                null);
        bench.assertWorks(read("tags: 'ns=3;s={tag}' && nodes: {Position: 'ns=3;s=Encoder'}"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiterString = " -> ",
            quoteCharacter = '`',
            value = {
                "preset: omron -> use one of s7-1500",
                "preset: codesys -> add plc.block",
                "preset: twincat && tags: 'ns=1;s={tag}' -> keep one of the two",
                "tags: 'ns=1;s={tag}' && block: x -> add plc.preset",
                "nodes: {Lane1.Sate: 'ns=1;i=1'} -> Lane1.Sate is no tag",
                "nodes: {Epoch: 12} -> no node id",
                "nodes: {Epoch: 'ns=1;i=1', PlcBeat: 'ns=1;i=1'} -> another tag has this node",
                "nodes: [Epoch] -> names with values",
                "preset: twincat && user: vision -> remove plc.security: none",
                "preset: twincat && passwordFile: x -> add plc.user"
            })
    void aWrongSectionIsRefusedWithItsMend(String keys, String mend) {
        assertThatThrownBy(() -> read(keys))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("line.yaml, line", mend);
    }
}
