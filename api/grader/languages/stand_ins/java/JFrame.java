package parlour;

/**
 * Takes the place of a frame that is only there to be a dialog's parent. A program that puts
 * anything in its frame does not compile against this, and so is built with the real one.
 */
public final class JFrame extends java.awt.Component {
    public static final int DISPOSE_ON_CLOSE = 2, EXIT_ON_CLOSE = 3;

    public JFrame() {}

    public JFrame(String title) {}

    public java.awt.Component getContentPane() {
        return this;
    }

    public void setTitle(String title) {}

    public void setAlwaysOnTop(boolean onTop) {}

    public void setDefaultCloseOperation(int operation) {}

    public void setLocationRelativeTo(java.awt.Component other) {}

    public void toFront() {}

    public void pack() {}

    public void dispose() {}
}
