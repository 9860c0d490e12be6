print("=== Le juste total ===")
if input("Connaissez-vous déjà les règles ? (o/n) ").lower() == "n":
    print("Le joueur 2 gagne si la somme de ses 5 nombres est à 3 près du nombre du joueur 1.")
cible = int(input("Joueur 1, entrez un nombre (1-100) : "))
while cible < 1 or cible > 100:
    cible = int(input("Entre 1 et 100 s'il vous plaît : "))
somme = 0
for i in range(5):
    somme += int(input(f"Joueur 2, entrez le nombre {i + 1}/5 : "))
print("Somme :", somme)
if abs(somme - cible) <= 3:
    print("Le joueur 2 gagne !")
else:
    print("Le joueur 1 gagne !")
print("Merci d'avoir joué.")
