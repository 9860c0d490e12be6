package parlour;

import java.util.Random;

/** Takes the place of Java's own, which cannot be given a seed. */
public final class ThreadLocalRandom extends Random {
    ThreadLocalRandom() {
        super(Chance.seed());
    }

    public static ThreadLocalRandom current() {
        return Chance.local;
    }

    // Before Java 17, Random lacks the methods with bounds.
    public int nextInt(int origin, int bound) {
        return (int) nextLong(origin, bound);
    }

    public long nextLong(long bound) {
        return nextLong(0, bound);
    }

    public long nextLong(long origin, long bound) {
        if (origin >= bound) {
            throw new IllegalArgumentException("bound must be greater than origin");
        }
        return origin + Long.remainderUnsigned(nextLong(), bound - origin);
    }

    public double nextDouble(double bound) {
        return nextDouble(0, bound);
    }

    public double nextDouble(double origin, double bound) {
        return origin + nextDouble() * (bound - origin);
    }
}
