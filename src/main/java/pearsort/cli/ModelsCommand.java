package pearsort.cli;

import java.util.Locale;
import java.util.Map;
import pearsort.export.OnnxExport;
import pearsort.nets.Network;
import pearsort.nets.Weights;
import pearsort.picture.ClassList;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code pearsort models}. */
@Command(name = "models", description = "Lists the networks, with their parameters and GFLOPs at 640 x 640.")
final class ModelsCommand implements Runnable {
    record Listed(String name, long parameters, double gflops) {}

    @Mixin
    private Output output;

    @Override
    public void run() {
        output.heading("network     parameters  GFLOPs");
        for (String name : Network.NAMES) {
            OnnxExport export = new OnnxExport(Network.named(name, ClassList.PEARS), new Weights(Map.of(), 0));
            Listed listed = new Listed(name, export.parameters(), Math.round(export.gflops() * 1000) / 1000.0);
            output.result(
                    listed,
                    () -> String.format(Locale.ROOT, "%-10s %,11d %7.2f", name, listed.parameters(), listed.gflops()));
        }
    }
}
