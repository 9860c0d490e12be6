package parlour;

import java.security.NoSuchAlgorithmException;
import java.util.Random;

/** Takes the place of Java's own. As there, a seed from the program does not fix the draws. */
public class SecureRandom extends Random {
    private final Random noise = new Chance();

    public SecureRandom() {
        super(0);
    }

    public SecureRandom(byte[] seed) {
        this();
    }

    public static SecureRandom getInstanceStrong() throws NoSuchAlgorithmException {
        return new SecureRandom();
    }

    public static SecureRandom getInstance(String algorithm) throws NoSuchAlgorithmException {
        return new SecureRandom();
    }

    public void setSeed(byte[] seed) {}

    public byte[] generateSeed(int count) {
        byte[] seed = new byte[count];
        nextBytes(seed);
        return seed;
    }

    @Override
    protected int next(int bits) {
        return noise.nextInt() >>> 32 - bits;
    }
}
