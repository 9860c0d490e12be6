"""Dice Clinic. I'm a nursing student so I made it a patient chart."""
import random


def ask(question):
    reply = ""
    while reply not in ("y", "n"):
        reply = input(question + " (y/n): ").strip().lower()
    return reply == "y"


def main():
    print("+------------- DICE CLINIC -------------+")
    print("Health starts at 0 and two dice are rolled every turn.")
    print("  doubles ....... +4\n  other even .... +1\n  odd ........... -2")
    print("You win at 10 or above and lose at -10 or below.")
    print("Once 7 turns are complete you can stop with a tie; earlier is just a quit.")
    chart = [0]
    while True:
        one, two = random.randint(1, 6), random.randint(1, 6)
        change = 4 if one == two else 1 if (one + two) % 2 == 0 else -2
        health = chart[-1] + change
        chart.append(health)
        turns = len(chart) - 1
        print(f"\nObservation for turn {turns}")
        print(f"  Dice   : {one} and {two}")
        print(f"  Health : {chart[-2]} -> {health} ({change:+d})")
        if health >= 10:
            print("Discharged in glowing condition. You won!")
            break
        if health <= -10:
            print("Admitted for a very long rest. You lost.")
            break
        if turns % 3 == 0 and ask("Would you like to see your chart?"):
            print(f"  best {max(chart)}, worst {min(chart)}, average {sum(chart) / len(chart):.1f}")
        if turns >= 7:
            print("You could stop now with a tie.")
        else:
            print(f"No tie available yet ({7 - turns} more to go).")
        leaving = False
        while not leaving and not ask("Keep going for one more turn?"):
            leaving = ask("Are you sure you want to sign yourself out?")
        if leaving:
            print("Outcome: tie." if turns >= 7 else "Outcome: you decided to quit.")
            break
    print("Remember to drink water. Small wins add up!")


main()
