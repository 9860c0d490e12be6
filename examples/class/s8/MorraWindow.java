import java.awt.BorderLayout;
import javax.swing.*;

public class MorraWindow {
    public static void main(String[] args) {
        JFrame frame = new JFrame("Morra");
        JLabel result = new JLabel("You are odds. Show your fingers.");
        JPanel buttons = new JPanel();
        for (int i = 1; i <= 10; i++) {
            int fingers = i;
            JButton button = new JButton("" + i);
            button.addActionListener(event -> {
                int computer = 1 + (int) (Math.random() * 10);
                String winner = (fingers + computer) % 2 == 1 ? "You win" : "I win";
                result.setText("I show " + computer + ". " + winner + " the round.");
            });
            buttons.add(button);
        }
        frame.add(result, BorderLayout.NORTH);
        frame.add(buttons);
        frame.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        frame.pack();
        frame.setVisible(true);
    }
}
