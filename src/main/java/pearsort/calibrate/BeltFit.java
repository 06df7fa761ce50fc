package pearsort.calibrate;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pearsort.calibrate.BeltLog.Seen;
import pearsort.support.InputException;

/**
 * The datum, pitch and latency with which fruit sit best on their carriers. Latency moves fruit further the faster the
 * belt runs and the datum does not, so only a run at several speeds tells the two apart.
 *
 * @param datumX in the strip; the pictures fix it only up to whole carriers, so it is the one nearest to the guess
 * @param isLatencyMeasured false if the speed hardly changed, and the guess was kept
 * @param scatterPixels how far fruit typically sit off their carriers' centres
 */
public record BeltFit(
        double datumX,
        double pitchPixels,
        double latencyMs,
        boolean isLatencyMeasured,
        int fruit,
        double scatterPixels) {
    /** What the config says. */
    public record Guess(double datumX, double pitchPixels, double offsetCarriers, double latencyMs) {}

    /** One fruit's means over its sightings. */
    private record Fruit(double offCarriers, double carriersASecond) {}

    private record Model(BeltLog log, double datumX, double pitch, double latencyMs) {
        /** A whole number if the fruit is centred on a carrier. */
        double carrierOf(Seen seen) {
            return log.carriersAt(exposure(seen)) - (seen.x() - datumX) / pitch;
        }

        long exposure(Seen seen) {
            return seen.nanos() - (long) (latencyMs * 1e6);
        }

        double off(Seen seen) {
            return carrierOf(seen) - number(seen);
        }

        long number(Seen seen) {
            return Math.round(carrierOf(seen));
        }
    }

    private record Trial(Model model, double agreement) {}

    private static final int LEAST_FRUIT = 12;
    private static final int MOST_LATENCY_MS = 600;
    private static final double LATENCY_PRECISION_MS = 4;
    private static final int SEARCHED_SIGHTINGS = 300;
    private static final double ON_CARRIER = 0.18;
    private static final double LEAST_AGREEMENT = 0.7;

    /** @throws InputException if the run does not show it, with what to do instead */
    public static BeltFit of(BeltLog log, Guess guess) {
        List<Seen> all = log.sightings(TimeUnit.MILLISECONDS.toNanos(MOST_LATENCY_MS));
        if (all.isEmpty()
                || log.carriersAt(all.get(all.size() - 1).nanos())
                                - log.carriersAt(all.get(0).nanos())
                        < LEAST_FRUIT) {
            throw tooFew();
        }
        List<Seen> some = IntStream.range(0, Math.min(all.size(), SEARCHED_SIGHTINGS))
                .mapToObj(i -> all.get((int) ((long) i * all.size() / Math.min(all.size(), SEARCHED_SIGHTINGS))))
                .toList();
        double[] latencies = IntStream.rangeClosed(0, MOST_LATENCY_MS / 10)
                .mapToDouble(i -> 10.0 * i)
                .toArray();
        Trial free = search(log, some, guess.pitchPixels(), latencies);
        if (free.agreement() < LEAST_AGREEMENT) {
            throw new InputException(
                    search(log, some, -guess.pitchPixels(), latencies).agreement() >= LEAST_AGREEMENT
                            ? "The fruit move against the camera's travel key; set it to the opposite direction."
                            : "The fruit do not keep step with Position; check that it counts 256 a carrier, that"
                                    + " mmPerPixel and carrierPitchMm are roughly right, and that each fruit lies alone on a carrier.");
        }
        boolean isMeasured = latencyErrorMs(fruitOf(free.model(), all)) < LATENCY_PRECISION_MS;
        Model start = (isMeasured ? free : search(log, some, guess.pitchPixels(), guess.latencyMs())).model();
        Model model = refine(refine(start, all, isMeasured), all, isMeasured);
        List<Fruit> fruit = fruitOf(model, all);
        double datumX = model.datumX() + guess.offsetCarriers() * model.pitch();
        return new BeltFit(
                guess.datumX() + Math.IEEEremainder(datumX - guess.datumX(), model.pitch()),
                model.pitch(),
                model.latencyMs(),
                isMeasured,
                fruit.size(),
                model.pitch() * deviation(fruit, Fruit::offCarriers));
    }

    private static InputException tooFew() {
        return new InputException("Fewer than " + LEAST_FRUIT + " fruit passed the camera; fill the belt with single"
                + " fruit, keep it running, and give more --seconds.");
    }

    /** Takes each sighting as a turn of a circle a carrier: under the right pitch and latency they all point one way. */
    private static Trial search(BeltLog log, List<Seen> sightings, double guessedPitch, double... latenciesMs) {
        Trial best = new Trial(new Model(log, 0, guessedPitch, 0), 0);
        for (double latencyMs : latenciesMs) {
            Model timing = new Model(log, 0, guessedPitch, latencyMs);
            double[] carriers = sightings.stream()
                    .mapToDouble(seen -> log.carriersAt(timing.exposure(seen)))
                    .toArray();
            for (int step = -25; step <= 25; step++) {
                double pitch = guessedPitch * Math.pow(1.015, step);
                double cos = 0;
                double sin = 0;
                for (int i = 0; i < carriers.length; i++) {
                    double angle = 2 * Math.PI * (sightings.get(i).x() / pitch - carriers[i]);
                    cos += Math.cos(angle);
                    sin += Math.sin(angle);
                }
                double agreement = Math.hypot(cos, sin) / carriers.length;
                if (agreement > best.agreement()) {
                    best = new Trial(
                            new Model(log, pitch * Math.atan2(sin, cos) / (2 * Math.PI), pitch, latencyMs), agreement);
                }
            }
        }
        return best;
    }

    /** Latency enters through the local speed, since Position itself moves in steps and has no slope to follow. */
    private static Model refine(Model start, List<Seen> all, boolean movesLatency) {
        List<Seen> kept = onCarriers(start, all);
        double[] carriers = kept.stream()
                .mapToDouble(seen -> start.log().carriersAt(start.exposure(seen)) - start.number(seen))
                .toArray();
        double[] speeds = kept.stream()
                .mapToDouble(seen -> movesLatency ? start.log().carriersASecond(start.exposure(seen)) : 0)
                .toArray();
        // A slow fruit is seen more often, but sits off its carrier's centre only once.
        Map<Long, Long> views = kept.stream().collect(Collectors.groupingBy(start::number, Collectors.counting()));
        double[] weights = kept.stream()
                .mapToDouble(seen -> 1 / Math.sqrt(views.getOrDefault(start.number(seen), 1L)))
                .toArray();
        double[] best = LeastSquares.minimise(
                new double[] {start.datumX(), start.pitch(), 0},
                terms -> IntStream.range(0, kept.size())
                        .mapToDouble(i -> weights[i]
                                * (carriers[i]
                                        - speeds[i] * terms[2] / 1000
                                        - (kept.get(i).x() - terms[0]) / terms[1]))
                        .toArray());
        return new Model(start.log(), best[0], best[1], start.latencyMs() + best[2]);
    }

    private static List<Seen> onCarriers(Model model, List<Seen> all) {
        // Half of a double may lie near a centre, but then its carrier has a fruit that does not.
        Set<Long> crowded = all.stream()
                .filter(seen -> Math.abs(model.off(seen)) >= ON_CARRIER)
                .map(model::number)
                .collect(Collectors.toSet());
        return all.stream()
                .filter(seen -> !crowded.contains(model.number(seen)))
                .toList();
    }

    private static List<Fruit> fruitOf(Model model, List<Seen> all) {
        List<Fruit> fruit =
                onCarriers(model, all).stream().collect(Collectors.groupingBy(model::number)).values().stream()
                        .map(views -> new Fruit(
                                views.stream().mapToDouble(model::off).average().orElseThrow(),
                                views.stream()
                                        .mapToDouble(seen -> model.log().carriersASecond(model.exposure(seen)))
                                        .average()
                                        .orElseThrow()))
                        .toList();
        if (fruit.size() < LEAST_FRUIT) {
            throw tooFew();
        }
        return fruit;
    }

    /** The standard error of a slope. A fruit's sightings share its place on the carrier, so each fruit counts once. */
    private static double latencyErrorMs(List<Fruit> fruit) {
        return 1000
                * Math.max(0.01, deviation(fruit, Fruit::offCarriers))
                / deviation(fruit, Fruit::carriersASecond)
                / Math.sqrt(fruit.size());
    }

    private static double deviation(List<Fruit> fruit, ToDoubleFunction<Fruit> value) {
        double mean = fruit.stream().mapToDouble(value).average().orElseThrow();
        return Math.sqrt(fruit.stream()
                .mapToDouble(one -> Math.pow(value.applyAsDouble(one) - mean, 2))
                .average()
                .orElseThrow());
    }
}
