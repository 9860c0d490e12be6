import java.util.Scanner;
public class Problem5 {
    public static void main(String[] args) {
    Scanner obj = new Scanner(System.in);
        System.out.print("Player 1, enter a number: ");
        int n = obj.nextInt();
    int s = 0;
        for (int i = 1; i <= 5; i++) {
        System.out.print("Player 2, enter a number: ");
        int m = obj.nextInt(); s = s + m;
        }
        if (s == n || s == n + 1 || s == n + 2 || s == n + 3 || s == n - 1 || s == n - 1 || s == n - 3)
        { System.out.println("Player 2 wins"); }
        else
        { System.out.println("Player 1 wins"); }
    }
}
