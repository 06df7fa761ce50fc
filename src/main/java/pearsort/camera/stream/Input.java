package pearsort.camera.stream;

import java.util.Map;

/**
 * What FFmpeg is to open.
 *
 * @param mend for a failure that has no more particular one
 */
record Input(String format, String url, Map<String, String> options, String mend) {
    @Override
    public String toString() {
        return format;
    }
}
