package parlour;

/** Takes the place of Thread.sleep and TimeUnit.sleep, and returns at once. */
public final class Time {
    public static void sleep(long length) throws InterruptedException {}

    public static void sleep(long millis, int nanos) throws InterruptedException {}

    public static void sleep(java.time.Duration length) throws InterruptedException {}
}
