package parlour;

import java.awt.Component;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import javax.swing.Icon;

/** Takes the place of Swing's dialogs, and holds the same conversation on the console. */
public class JOptionPane {
    public static final int DEFAULT_OPTION = -1, YES_NO_OPTION = 0, YES_NO_CANCEL_OPTION = 1,
        OK_CANCEL_OPTION = 2;
    public static final int CLOSED_OPTION = -1, YES_OPTION = 0, OK_OPTION = 0, NO_OPTION = 1,
        CANCEL_OPTION = 2;
    public static final int PLAIN_MESSAGE = -1, ERROR_MESSAGE = 0, INFORMATION_MESSAGE = 1,
        WARNING_MESSAGE = 2, QUESTION_MESSAGE = 3;

    // It has no buffer, so it takes no line that a Scanner of the program's own is owed.
    private static final InputStream KEYBOARD = new Host.Keyboard();

    public static java.awt.Frame getRootFrame() {
        return null;
    }

    public static void showMessageDialog(Component parent, Object message) {
        System.out.println(Message.text(message));
    }

    public static void showMessageDialog(Component parent, Object message, String title, int kind) {
        System.out.println(titled(title, message));
    }

    public static void showMessageDialog(
            Component parent, Object message, String title, int kind, Icon icon) {
        showMessageDialog(parent, message, title, kind);
    }

    public static String showInputDialog(Object message) {
        System.out.println(Message.text(message));
        return readLine();
    }

    public static String showInputDialog(Object message, Object initial) {
        return showInputDialog(message);
    }

    public static String showInputDialog(Component parent, Object message) {
        return showInputDialog(message);
    }

    public static String showInputDialog(Component parent, Object message, Object initial) {
        return showInputDialog(message);
    }

    public static String showInputDialog(Component parent, Object message, String title, int kind) {
        return showInputDialog(titled(title, message));
    }

    public static Object showInputDialog(Component parent, Object message, String title, int kind,
            Icon icon, Object[] values, Object initial) {
        String text = titled(title, message);
        return values == null ? showInputDialog(text) : values[choose(text, values)];
    }

    public static int showConfirmDialog(Component parent, Object message) {
        return showConfirmDialog(parent, message, null, YES_NO_CANCEL_OPTION);
    }

    public static int showConfirmDialog(
            Component parent, Object message, String title, int buttons) {
        String text = titled(title, message);
        switch (buttons) {
            case YES_NO_OPTION:
                return choose(text, new String[] {"Yes", "No"});
            case YES_NO_CANCEL_OPTION:
                return choose(text, new String[] {"Yes", "No", "Cancel"});
            case OK_CANCEL_OPTION:
                return choose(text, new String[] {"OK", "Cancel"}) == 0 ? OK_OPTION : CANCEL_OPTION;
            default:
                System.out.println(text);
                return OK_OPTION;
        }
    }

    public static int showConfirmDialog(
            Component parent, Object message, String title, int buttons, int kind) {
        return showConfirmDialog(parent, message, title, buttons);
    }

    public static int showConfirmDialog(
            Component parent, Object message, String title, int buttons, int kind, Icon icon) {
        return showConfirmDialog(parent, message, title, buttons);
    }

    public static int showOptionDialog(Component parent, Object message, String title, int buttons,
            int kind, Icon icon, Object[] options, Object initial) {
        if (options == null || options.length == 0) {
            return showConfirmDialog(parent, message, title, buttons);
        }
        return choose(titled(title, message), options);
    }

    private static String titled(String title, Object message) {
        String text = Message.text(message);
        return title == null || title.trim().isEmpty() ? text : title + "\n" + text;
    }

    /** Asks until the answer is one of the choices, which an escape code tells to the grader. */
    private static int choose(String text, Object[] choices) {
        String[] labels = new String[choices.length];
        for (int i = 0; i < choices.length; i++) {
            labels[i] = Message.text(choices[i]).replace('\n', ' ').trim();
        }
        while (true) {
            System.out.println(text + "\033]choices;" + String.join("\037", labels) + "\007");
            String answer = readLine().trim();
            for (int i = 0; i < labels.length; i++) {
                if (labels[i].equalsIgnoreCase(answer)) {
                    return i;
                }
            }
        }
    }

    private static String readLine() {
        try {
            ByteArrayOutputStream line = new ByteArrayOutputStream();
            for (int next = KEYBOARD.read(); next != '\n'; next = KEYBOARD.read()) {
                if (next < 0) {
                    Host.exit(0);
                }
                line.write(next);
            }
            return line.toString("UTF-8");
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
