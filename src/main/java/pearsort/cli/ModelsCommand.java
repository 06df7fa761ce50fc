package pearsort.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import pearsort.export.NetworkSize;
import pearsort.nets.Family;
import pearsort.nets.Network;
import pearsort.picture.ClassList;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code pearsort models}. */
@Command(name = "models", description = "Lists the networks, with their parameters and GFLOPs at 640 x 640.")
final class ModelsCommand implements Runnable {
    @Parameters(paramLabel = "NAME", description = "Only these, such as rcpnet-no-ppa (default: all).")
    private List<String> names = new ArrayList<>();

    @Mixin
    private Output output;

    @Override
    public void run() {
        List<Network> networks = (names.isEmpty() ? Family.names() : names)
                .stream().map(name -> Network.named(name, ClassList.PEARS)).toList();
        output.heading("network                      parameters    exported  GFLOPs  can go without");
        for (Network network : networks) {
            NetworkSize size = NetworkSize.of(network);
            output.result(
                    size,
                    () -> String.format(
                            Locale.ROOT,
                            "%-27s %,11d %,11d %7.2f  %s",
                            size.name(),
                            size.parameters(),
                            size.exportedParameters(),
                            size.gflops(),
                            String.join(", ", network.family().parts())));
        }
    }
}
