import java.util.Scanner;

// I work on a till at weekends so the output is a receipt
public class Receipt
{
    public static void main(String[] args)
    {
        Scanner till = new Scanner(System.in);
        System.out.println("WIN-WIN ONE STOP SHOP - guess the bill!");
        int budget;
        do
        {
            System.out.print("Player 1, enter a number: ");
            budget = till.nextInt();
            if (budget < 1 || budget > 100)
                System.out.println("Unexpected item! It must be 1 to 100.");
        } while (budget < 1 || budget > 100);

        int[] items = new int[5];
        long bill = 0;
        for (int i = 0; i < items.length; i++)
        {
            System.out.print("Player 2, enter a number: ");
            items[i] = till.nextInt();
            bill += items[i];
            System.out.println("beep");
        }
        System.out.print("Do you need a bag today? (y/n) ");
        boolean bag = till.next().equalsIgnoreCase("y");

        boolean close = bill >= budget - 3 && bill <= budget + 3;
        System.out.println("------------------------");
        for (int i = 0; i < items.length; i++)
            System.out.printf("Item %c %17d%n", 'A' + i, items[i]);
        if (bag)
            System.out.println("Bag                 free");
        System.out.printf("TOTAL %18d%nTARGET %17d%n", bill, budget);
        System.out.println("------------------------");
        System.out.println("Player 1 ......... " + (close ? "LOSER" : "WINNER"));
        System.out.println("Player 2 ......... " + (close ? "WINNER" : "LOSER"));
        System.out.println("Thank you, stop by again");
    }
}
