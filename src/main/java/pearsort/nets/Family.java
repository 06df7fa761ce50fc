package pearsort.nets;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import pearsort.nets.convnext.ConvNextYolo;
import pearsort.nets.crlnet.CrlNet;
import pearsort.nets.kanformer.Kanformer;
import pearsort.nets.rcpnet.RcpNet;
import pearsort.picture.ClassList;
import pearsort.support.InputException;

/** The networks of one paper: their names, and the parts that each can go without. */
public enum Family {
    ECLPOD(Eclpod::new, Eclpod.PARTS, "eclpod(-relu)?", Eclpod.NAME, Eclpod.QUICK),
    RCPNET(RcpNet::new, RcpNet.PARTS, "rcpnet(-narrow)?", "rcpnet", "rcpnet-narrow"),
    CONVNEXT(
            ConvNextYolo::new,
            ConvNextYolo.PARTS,
            "yolov11-[1-8]convnextv2(-narrow)?",
            "yolov11-4convnextv2",
            "yolov11-4convnextv2-narrow"),
    CRLNET(CrlNet::new, CrlNet.PARTS, "crlnet-(s|m|l|narrow)", "crlnet-s", "crlnet-m", "crlnet-l", "crlnet-narrow"),
    KANFORMER(Kanformer::new, Kanformer.PARTS, "grn-kanformer(-narrow)?", "grn-kanformer", "grn-kanformer-narrow");

    @SuppressWarnings("ImmutableEnumChecker") // A constructor.
    private final Function<Variant, Network> maker;

    @SuppressWarnings("ImmutableEnumChecker") // From List.of.
    private final List<String> parts;

    @SuppressWarnings("ImmutableEnumChecker") // From List.of.
    private final List<String> listed;

    private final String pattern;

    Family(Function<Variant, Network> maker, List<String> parts, String pattern, String... listed) {
        this.maker = maker;
        this.parts = parts;
        this.pattern = pattern;
        this.listed = List.of(listed);
    }

    public static List<String> names() {
        return Arrays.stream(values()).flatMap(family -> family.listed.stream()).toList();
    }

    public List<String> parts() {
        return parts;
    }

    static Network make(String base, List<String> without, ClassList classes) {
        Family family = Arrays.stream(values())
                .filter(each -> base.matches(each.pattern))
                .findFirst()
                .orElseThrow(() ->
                        new InputException("There is no network \"" + base + "\"; choose one of " + names() + "."));
        if (!family.parts.containsAll(without)) {
            throw new InputException(base + " cannot go without " + without + "; choose among " + family.parts + ".");
        }
        return family.maker.apply(new Variant(
                family, base, family.parts.stream().filter(without::contains).toList(), classes));
    }
}
