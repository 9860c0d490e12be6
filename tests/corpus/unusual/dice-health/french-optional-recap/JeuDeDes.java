import java.util.Random;
import java.util.Scanner;

public class JeuDeDes {
    public static void main(String[] args) {
        Scanner clavier = new Scanner(System.in);
        Random hasard = new Random();
        System.out.println("Bonjour ! Votre sante commence a 0. A chaque tour je lance deux des.");
        System.out.println("Double : +4. Somme paire : +1. Somme impaire : -2.");
        System.out.println("A 10 vous gagnez, a -10 vous perdez.");
        System.out.println("Apres 7 tours vous pouvez arreter sur un match nul. Avant, c'est un abandon.");
        System.out.print("Voulez-vous un recapitulatif a la fin ? (y/n) ");
        boolean recap = clavier.nextLine().trim().equals("y");
        int sante = 0, tours = 0, doubles = 0;
        boolean fini = false;
        while (!fini) {
            int a = hasard.nextInt(6) + 1;
            int b = hasard.nextInt(6) + 1;
            tours++;
            if (a == b) {
                sante += 4;
                doubles++;
            } else if ((a + b) % 2 == 0) {
                sante++;
            } else {
                sante -= 2;
            }
            System.out.println("\nLancer : " + a + " et " + b);
            System.out.println("Sante : " + sante);
            System.out.println("Tours joues : " + tours);
            if (sante >= 10) {
                System.out.println("Bravo, vous avez gagne !");
                fini = true;
            } else if (sante <= -10) {
                System.out.println("Dommage, vous avez perdu.");
                fini = true;
            } else {
                System.out.println(tours >= 7 ? "Si vous arretez maintenant, c'est match nul." : "Pas encore de match nul si vous arretez.");
                System.out.print("Encore un tour ? (y = oui, n = non) ");
                if (clavier.nextLine().trim().equals("n")) {
                    System.out.println(tours >= 7 ? "Resultat : match nul." : "Vous avez decide d'abandonner.");
                    fini = true;
                }
            }
        }
        if (recap) System.out.println("Recapitulatif : " + doubles + " double(s) pendant la partie.");
    }
}
