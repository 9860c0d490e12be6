package parlour;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;

/** A generator whose seed is the next value of the run's stream, and Java's other sources. */
public class Chance extends Random {
    private static long run, drawn;
    private static Random shared;
    static ThreadLocalRandom local;

    static {
        begin(Long.parseLong(System.getenv().getOrDefault("PARLOUR_SEED", "0")));
    }

    public Chance() {
        super(seed());
    }

    public Chance(long seed) {
        super(seed);
    }

    static void begin(long seed) {
        run = seed;
        drawn = 0;
        shared = new Chance();
        local = new ThreadLocalRandom();
    }

    public static synchronized long seed() {
        return mixed(run + ++drawn * 0x9E3779B97F4A7C15L);
    }

    /** SplitMix64's last step, which makes unrelated values of near ones. */
    static long mixed(long value) {
        value = (value ^ value >>> 30) * 0xBF58476D1CE4E5B9L;
        value = (value ^ value >>> 27) * 0x94D049BB133111EBL;
        return value ^ value >>> 31;
    }

    public static double random() {
        return shared.nextDouble();
    }

    public static void shuffle(List<?> list) {
        Collections.shuffle(list, shared);
    }

    public static void shuffle(List<?> list, Random generator) {
        Collections.shuffle(list, generator);
    }

    /** Returns the same members, in an order that follows from the run's seed. */
    public static <T> Set<T> ordered(Set<T> set) {
        List<T> members = new ArrayList<>(set);
        members.sort(Comparator.comparingInt(
            each -> each instanceof Enum ? ((Enum<?>) each).ordinal() : each.hashCode()));
        Collections.shuffle(members, new Random(run));
        return Collections.unmodifiableSet(new LinkedHashSet<>(members));
    }

    public static <K, V> Map<K, V> ordered(Map<K, V> map) {
        Map<K, V> copy = new LinkedHashMap<>();
        for (K key : ordered(map.keySet())) {
            copy.put(key, map.get(key));
        }
        return Collections.unmodifiableMap(copy);
    }

    public static UUID randomUUID() {
        return new UUID(seed() & ~0xF000L | 0x4000L, seed() >>> 2 | Long.MIN_VALUE);
    }

    public static Random getDefault() {
        return new Chance();
    }

    public static Random of(String algorithm) {
        return new Chance();
    }

    public static long pid() {
        return 1000 + run % 4_000_000;
    }
}
