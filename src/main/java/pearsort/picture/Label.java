package pearsort.picture;

/** The truth about one object: the name of its class or defect kind, and its box in pixels. */
public record Label(String name, Box box) {
    public Label at(Box moved) {
        return new Label(name, moved);
    }
}
