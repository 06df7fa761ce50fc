package pearsort.calibrate;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pearsort.picture.Picture;

/** Picks, from a live camera, the pictures in which the board has come to rest at a new place. */
public final class BoardWatch {
    private static final double STILL_PIXELS = 1;
    private static final double NEW_PLACE_SHARE = 0.06;

    private final List<BoardView> views = new ArrayList<>();
    private @Nullable BoardView last;

    /** Whether the picture was kept. */
    public boolean offer(Picture picture) {
        BoardView before = last;
        BoardView view = BoardView.find(picture).orElse(null);
        last = view;
        return view != null
                && before != null
                && view.distanceTo(before) < STILL_PIXELS
                && views.size() < LensFit.MOST_VIEWS
                && views.stream()
                        .allMatch(kept -> kept.distanceTo(view)
                                > NEW_PLACE_SHARE * picture.bounds().longSide())
                && views.add(view);
    }

    public List<BoardView> views() {
        return List.copyOf(views);
    }
}
