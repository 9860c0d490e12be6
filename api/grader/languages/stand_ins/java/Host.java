package parlour;

import java.io.BufferedInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;

/**
 * Starts all the runs of a program in one JVM, as running/host.py describes. Each run loads the
 * program's classes afresh. The arguments are their folder and the main class.
 */
public final class Host {
    private static final int END_THE_RUN = 0x1e;
    private static final FileInputStream IN = new FileInputStream(FileDescriptor.in);
    private static final FileOutputStream OUT = new FileOutputStream(FileDescriptor.out);
    private static boolean isHosting, isOver;
    private static int status;

    public static void main(String[] arguments) throws Exception {
        isHosting = true;
        while (true) {
            OUT.write(("\033]ready;" + (status & 255) + "\007").getBytes());
            Chance.begin(nextSeed());
            Time.begin();
            isOver = false;
            status = 0;
            System.setIn(new BufferedInputStream(new Keyboard()));
            System.setOut(screen());
            System.setErr(screen());
            run(new Loader(arguments[0]), arguments[1]);
        }
    }

    /** Takes the place of System.exit. Nothing that a `finally` prints on the way out is shown. */
    public static void exit(int given) {
        if (!isHosting) {
            System.exit(given);
        }
        status = isOver ? status : given;
        isOver = true;
        throw new Error("The run is over.");
    }

    private static long nextSeed() throws IOException {
        byte[] line = new byte[4096];
        for (int length; (length = IN.read(line)) > 0; ) {
            String[] words = new String(line, 0, length).trim().split(" ");
            if (words[0].equals("run")) {
                return Long.parseLong(words[1]);
            }
        }
        throw new IOException("The terminal has closed.");
    }

    private static void run(ClassLoader loader, String name) throws ReflectiveOperationException {
        try {
            Method main = loader.loadClass(name).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException thrown) {
            report(thrown.getCause());
        } catch (Error inStaticCode) {
            report(inStaticCode);
        }
    }

    /** Prints what the JVM would, without the host's own calls. */
    private static void report(Throwable uncaught) {
        if (isOver) {
            return;
        }
        for (Throwable each = uncaught; each != null; each = each.getCause()) {
            StackTraceElement[] calls = each.getStackTrace();
            int count = calls.length;
            while (count > 0 && isTheHosts(calls[count - 1].getClassName())) {
                count--;
            }
            each.setStackTrace(Arrays.copyOf(calls, count));
        }
        PrintStream screen = screen();
        screen.print("Exception in thread \"main\" ");
        uncaught.printStackTrace(screen);
        status = 1;
    }

    private static boolean isTheHosts(String name) {
        return name.matches("(parlour|java\\.lang|jdk|sun)\\..*");
    }

    private static PrintStream screen() {
        return new PrintStream(new OutputStream() {
            public void write(int one) throws IOException {
                write(new byte[] {(byte) one}, 0, 1);
            }

            public void write(byte[] bytes, int from, int count) throws IOException {
                if (!isOver) {
                    OUT.write(bytes, from, count);
                }
            }
        }, true);
    }

    /** The terminal's input. A run may close it without closing it for the next. */
    static final class Keyboard extends InputStream {
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 255;
        }

        public int read(byte[] bytes, int from, int most) throws IOException {
            int count = isOver ? 0 : IN.read(bytes, from, most);
            if (isOver || count > 0 && bytes[from] == END_THE_RUN) {
                exit(0);
            }
            return count;
        }

        public int available() throws IOException {
            return IN.available();
        }
    }

    private static final class Loader extends ClassLoader {
        private final String folder;

        Loader(String folder) {
            this.folder = folder;
        }

        protected Class<?> findClass(String name) throws ClassNotFoundException {
            try (FileInputStream file =
                    new FileInputStream(folder + "/" + name.replace('.', '/') + ".class")) {
                byte[] code = new byte[file.available()];
                return defineClass(name, code, 0, file.read(code));
            } catch (IOException error) {
                throw new ClassNotFoundException(name);
            }
        }
    }
}
