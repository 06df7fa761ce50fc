package pearsort.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import pearsort.Needs;

/** The packages, built by their command and used as an integrator would. */
@org.junit.jupiter.api.Tag("long")
@Timeout(900)
class PackageTest {
    private static final String NOBODY = "setpriv --reuid=65534 --regid=65534 --clear-groups --no-new-privs";

    @TempDir
    static Path folder;

    private static Path root;
    private static Path launcher;

    private record Ran(int exit, String out, String err) {}

    private static Ran shell(String script, Object... arguments) throws Exception {
        Path err = Files.createTempFile(folder, "err", ".txt");
        Process process = new ProcessBuilder(Stream.concat(
                                Stream.of("bash", "-ec", script, "-"),
                                Stream.of(arguments).map(String::valueOf))
                        .toList())
                .redirectError(err.toFile())
                .start();
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Ran(process.waitFor(), out, Files.readString(err));
    }

    private static String succeed(String script, Object... arguments) throws Exception {
        Ran ran = shell(script, arguments);
        assertThat(ran.exit()).as(ran.err() + ran.out()).isZero();
        return ran.out();
    }

    @BeforeAll
    static void buildAndUnpack() throws Exception {
        Needs.program("dpkg-deb");
        root = folder.resolve("root");
        launcher = root.resolve("opt/pearsort/bin/pearsort");
        succeed(
                "rm -rf target/dist; deploy/package; dpkg-deb --extract target/dist/pearsort_*.deb \"$1\"; chmod a+rx \"$2\"",
                root,
                folder);
    }

    @Test
    void theLinesPackageIsSmallHasItsLicencesAndOwnsNoConfigOrData() throws Exception {
        assertThat(Integer.parseInt(succeed("du -sm \"$1\" | cut -f1", root).strip()))
                .isLessThan(250);
        assertThat(succeed("dpkg-deb --contents target/dist/pearsort_*.deb"))
                .contains("LGPL-3", "60-pearsort.rules", "lib/onnxruntime/libonnxruntime.so")
                .doesNotContain("pytorch", "./etc", "./var");
        assertThat(root.resolve("opt/pearsort/licences/THIRD-PARTY.txt"))
                .content()
                .contains("org.bytedeco:ffmpeg", "milo-sdk-client");
        assertThat(succeed("tar -tf target/dist/pearsort-workshop-*.tar.gz"))
                .contains("pearsort/lib/pearsort.jar", "pytorch-native");
        succeed(
                "mkdir \"$1\"; tar -C \"$1\" -xf target/dist/pearsort-[0-9]*.tar.gz; diff -r \"$1/pearsort\" \"$2/opt/pearsort\"",
                folder.resolve("untarred"),
                root);
    }

    /** A machine that builds it has libraries that a clean one lacks. */
    @Test
    void itDependsOnEveryLibraryThatFfmpegIsLinkedTo() throws Exception {
        Needs.program("readelf");
        String owners = succeed("""
                mkdir "$1"; cd "$1"; unzip -qj "$2"/opt/pearsort/lib/ffmpeg-*-linux-*.jar '*.so*'
                for needed in $(readelf --dynamic ./* | sed -n 's/.*NEEDED.*\\[\\(.*\\)]/\\1/p' | sort -u); do
                  [ -e "$needed" ] || dpkg-query --search "*/$(uname -m)-linux-gnu/$needed" | cut -d: -f1 | sed 's/t64$//'
                done
                """, folder.resolve("ffmpeg"), root);
        String depends = succeed("dpkg-deb --field target/dist/pearsort_*.deb Depends");
        assertThat(Pattern.compile("[, \\n]+").splitAsStream(depends))
                .containsAll(
                        owners.lines().filter(name -> !name.equals("libgcc-s1")).toList());
        assertThat(owners).contains("libc6");
    }

    @Test
    void trainSaysWhereTheWorkshopIs() throws Exception {
        Ran ran = shell("\"$1\" train --data \"$2\"", launcher, folder);
        assertThat(ran.exit()).isEqualTo(2);
        assertThat(ran.err()).hasLineCount(1).contains("pearsort-workshop");
    }

    @Test
    void theUnitIsValidAndHardened() throws Exception {
        Needs.program("systemd-analyze");
        Path unit = Files.writeString(
                folder.resolve("pearsort@line1.service"),
                Files.readString(root.resolve("lib/systemd/system/pearsort@.service"))
                        .replace("/opt/", root + "/opt/"));
        Ran verified = shell("systemd-analyze verify \"$1\"", unit);
        assertThat(List.of(verified.exit(), verified.out() + verified.err())).containsExactly(0, "");
        succeed("systemd-analyze security --offline=true --threshold=29 \"$1\"", unit);
    }

    /** As near to the unit as can be had without systemd: no privileges, no home, nothing writable but the cache. */
    @Test
    void anUnprivilegedUserRunsTheDemoOnLoopbackAloneWithinTheUnitsSystemCalls() throws Exception {
        Assumptions.assumeTrue(System.getProperty("user.name").equals("root"), "Becoming another user takes root");
        Needs.program("strace");
        Path cache = folder.resolve("cache of the service");
        Path calls = folder.resolve("calls.txt");
        String out = succeed(
                "install -d -o 65534 \"$2\"; exec unshare --net --mount bash -ec '"
                        + "ip link set lo up; mount --bind -o ro \"$4\" \"$4\"; cd /; export CACHE_DIRECTORY=\"$2\" HOME=/nonexistent LC_ALL=C;"
                        + " strace -f --seccomp-bpf -qq -e signal=none -o \"$3\" -e trace=\"$5\" " + NOBODY
                        + " \"$1\" demo --fruit 30 --rate 4 --seed 702 --json' - \"$@\"",
                launcher,
                cache,
                calls,
                root,
                forbiddenCalls());
        JsonNode score = new ObjectMapper().readTree(out);
        assertThat(Stream.of("fruit", "wrongCarrier", "late")
                        .map(key -> score.get(key).asInt()))
                .containsExactly(30, 0, 0);
        assertThat(score.get("rightOutlet").asInt()).isGreaterThanOrEqualTo(25);
        assertThat(Files.readAllLines(calls)).isEmpty();
    }

    /** For strace: every call outside systemd's group {@code @system-service}. */
    private static String forbiddenCalls() throws Exception {
        Set<String> calls = new TreeSet<>();
        for (Deque<String> groups = new ArrayDeque<>(List.of("@system-service")); !groups.isEmpty(); ) {
            succeed("systemd-analyze syscall-filter \"$1\"", groups.remove())
                    .lines()
                    .skip(1)
                    .map(String::strip)
                    .filter(name -> name.matches("@?[\\w-]+"))
                    .forEach(name -> (name.startsWith("@") ? groups : calls).add(name));
        }
        assertThat(calls).contains("read", "futex").doesNotContain("mount");
        return "!" + calls.stream().map(call -> "?" + call).collect(Collectors.joining(","));
    }
}
