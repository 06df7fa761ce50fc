package pearsort.cli;

import java.util.concurrent.Callable;
import pearsort.line.EveryNth;
import pearsort.line.LonePear;
import pearsort.plc.PlcException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code pearsort test}. */
@Command(
        name = "test",
        description = "Commissioning tests that fire an ejector. Stop the daemon first.",
        subcommands = {TestCommand.Ejectors.class, TestCommand.Pear.class})
final class TestCommand {
    @Command(
            name = "ejectors",
            description = "Sends every Nth carrier to one outlet, and the rest to the fallback, to time that ejector.")
    static final class Ejectors implements Callable<Integer> {
        @Option(names = "--every", paramLabel = "N", description = "(default: ${DEFAULT-VALUE})")
        private int every = 5;

        @Option(names = "--count", description = "End after this many (default: ${DEFAULT-VALUE}).")
        private int count = 20;

        @Mixin
        private LineTest test;

        @Override
        public Integer call() throws PlcException {
            Ranges.check("--every", every, 1, 1000);
            return test.run(
                    (lane, outlet) -> new EveryNth(lane, outlet, every),
                    Ranges.check("--count", count, 1, 10_000),
                    "Run the belt.",
                    "Move the outlet's position or lead in the PLC until only those carriers are emptied.");
        }
    }

    @Command(
            name = "pear",
            description =
                    "Sends one lone pear to an outlet on the camera's verdict, to prove that camera and ejector mean the same carrier.")
    static final class Pear implements Callable<Integer> {
        @Mixin
        private LineTest test;

        @Override
        public Integer call() throws PlcException {
            return test.run(
                    LonePear::new,
                    1,
                    "Run the belt empty, then put one pear on it.",
                    "If the pear fell there, the tie is right. If the ejector fired k carriers before the pear came, lower the"
                            + " cameras' offsetCarriers by k; if after it had passed, raise it.");
        }
    }
}
