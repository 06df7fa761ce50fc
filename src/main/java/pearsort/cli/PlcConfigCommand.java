package pearsort.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import pearsort.plc.files.PlcFiles;
import pearsort.support.InputException;
import pearsort.support.SafeFiles;
import pearsort.support.TextFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code pearsort plc-config}. */
@Command(name = "plc-config", description = "Writes the PLC's program and tag lists for a number of lanes and slots.")
final class PlcConfigCommand implements Runnable {
    @Option(names = "--out", paramLabel = "DIR", required = true, description = "Where the files go.")
    private Path folder;

    @Option(names = "--lanes", description = "Lanes on one PC (default: ${DEFAULT-VALUE}).")
    private int lanes = PlcFiles.USUAL.lanes();

    @Option(names = "--slots", description = "As plc.slots (default: ${DEFAULT-VALUE}).")
    private int slots = PlcFiles.USUAL.slots();

    @Option(names = "--plain", description = "The tags of plc.view: plain.")
    private boolean isPlain;

    @Option(names = "--force", description = "Replace files that are there and differ.")
    private boolean mayReplace;

    @Mixin
    private Output output;

    @Override
    public void run() {
        // The shift register holds 256 carriers.
        if (Integer.bitCount(Ranges.check("--slots", slots, 2, 256)) != 1) {
            throw new InputException(
                    "--slots: " + slots + " is no power of two; give " + 2 * Integer.highestOneBit(slots) + ".");
        }
        Map<String, String> files = new PlcFiles(Ranges.check("--lanes", lanes, 1, 32), slots, isPlain).all();
        files.forEach((name, text) -> {
            Path file = folder.resolve(name);
            if (!mayReplace
                    && Files.exists(file)
                    && !TextFiles.read(file, "file").equals(text)) {
                throw new InputException(
                        file + ": this file is there and differs; choose another --out, or add --force.");
            }
        });
        files.forEach((name, text) -> {
            Path file = folder.resolve(name);
            SafeFiles.write(file, text);
            output.result(Map.of("file", file.toString()), file::toString);
        });
    }
}
