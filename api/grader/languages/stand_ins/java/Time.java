package parlour;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Calendar;
import java.util.concurrent.TimeUnit;

/**
 * The run's clock, and sleeps that return at once. A thread that sleeps while another waits for an
 * answer is a clock or a time limit, so it really sleeps, and that time passes for it alone.
 */
public final class Time {
    private static final long MILLISECOND = 1_000_000;
    private static final ThreadLocal<Long> WAITED = new ThreadLocal<>();
    private static RandomAccessFile file;
    private static volatile long skipped;
    private static long lastStarted;

    static void begin() {
        skipped = 0;
    }

    /** Each look takes about a millisecond, so that a loop that waits for the clock soon ends. */
    public static long nanoTime() {
        long now = ofLastAnswer() + skipped + waited();
        try {
            pass(MILLISECOND / 2 + (Chance.mixed(now) >>> 1) % MILLISECOND);
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
        }
        return now;
    }

    public static long currentTimeMillis() {
        return nanoTime() / MILLISECOND;
    }

    public static <T extends Calendar> T now(T calendar) {
        calendar.setTimeInMillis(currentTimeMillis());
        return calendar;
    }

    public static Clock systemUTC() {
        return RunClock.in(ZoneOffset.UTC);
    }

    public static Clock systemDefaultZone() {
        return systemUTC();
    }

    public static void sleep(long millis) throws InterruptedException {
        pass(TimeUnit.MILLISECONDS.toNanos(millis));
    }

    public static void sleep(long millis, int nanos) throws InterruptedException {
        sleep(millis);
    }

    public static void sleep(java.time.Duration length) throws InterruptedException {
        sleep(length.toMillis());
    }

    public static void sleep(TimeUnit unit, long length) throws InterruptedException {
        sleep(unit.toMillis(length));
    }

    private static void pass(long nanos) throws InterruptedException {
        long began = System.nanoTime();
        while (Thread.activeCount() > 1 && mustWait()) {
            Thread.sleep(1);
            if (System.nanoTime() - began >= nanos) {
                WAITED.set(waited() + nanos);
                return;
            }
        }
        skipped += nanos;
    }

    private static long waited() {
        return WAITED.get() == null ? 0 : WAITED.get();
    }

    private static synchronized long ofLastAnswer() {
        byte[] digits = new byte[19];
        try {
            file = file != null ? file : new RandomAccessFile(System.getenv("PARLOUR_CLOCK"), "r");
            file.seek(0);
            file.readFully(digits);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        return Long.parseLong(new String(digits));
    }

    private static boolean mustWait() throws InterruptedException {
        Thread[] threads = new Thread[64];
        int count = Thread.enumerate(threads);
        // A thread that has just started gets a moment in which to begin reading.
        if (threads[count - 1].getId() > lastStarted) {
            lastStarted = threads[count - 1].getId();
            Thread.sleep(20);
        }
        for (int i = 0; i < count; i++) {
            if (threads[i] != Thread.currentThread() && playsOn(threads[i])) {
                return true;
            }
        }
        return false;
    }

    private static boolean playsOn(Thread thread) {
        if (thread.getName().equals("main")) {
            return thread.getState() != Thread.State.WAITING;
        }
        StackTraceElement[] calls = thread.getStackTrace();
        return calls.length > 0 && calls[0].getClassName().equals("java.io.FileInputStream");
    }

    private static final class RunClock extends Clock {
        private ZoneId zone;

        static Clock in(ZoneId zone) {
            RunClock clock = new RunClock();
            clock.zone = zone;
            return clock;
        }

        public ZoneId getZone() {
            return zone;
        }

        public Clock withZone(ZoneId other) {
            return in(other);
        }

        public Instant instant() {
            return Instant.ofEpochSecond(0, nanoTime());
        }
    }
}
