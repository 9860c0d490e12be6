"""The games' own words in some other languages, word for word.

A translation knows no grammar. So it suggests answers, and can call a result into question, but it
never convicts. No entry is a common English word.
"""

import re
import unicodedata
from functools import lru_cache

# Spanish, Portuguese, French, Italian, German, Dutch, Polish, Turkish, Indonesian, Vietnamese and
# Russian, in that order. Accents are left out, except where they alone tell a word from English.
GLOSSARY = {
    "you": r"tu|usted|voce|vous|toi|du|dich|jij|ty|sen|kamu|anda|ban|ты|вы",
    "your": r"tus|seus?|suas?|vos|votre|tes|tuoi?|dein\w*|jouw|twoj\w*|senin|тво\w+|ваш\w*",
    "player": r"j[uo]gador\w*|joueurs?|giocatore|spieler\w*|speler|gracz\w*|oyuncu|pemain|игрок\w*",
    "computer": r"computador\w*|ordenador|maquina|ordi(nateur)?|rechner|komputer\w*|bilgisayar\w*"
    r"|máy|компьютер\w*",
    "won": r"gan[aeoh]\w*|venc[eio]\w*|v[ai]+nqueur|vi[ct]+ori[ae]|victoire|gagn\w+|remporte\w*"
    r"|vin[ct][eio]\w*|gew[io]nn\w*|sieg\w*|wint|winnaar|wygr\w+|zwyci\w+|kazan\w+|(pe)?menang"
    r"|thang|побед\w+|выигр\w+",
    "lost": r"p(er|ier)d\w*|derrota\w*|pers[oie]|sconfitta|verl(or|ie)\w+|niederlage|przegr\w+"
    r"|kaybe\w+|kalah|thua|проигр\w+",
    "goes": r"va|vai|geht|gaat",
    "for": r"para|pour|fur|voor|dla|untuk|для",
    "tie": r"empat\w+|egalite|nul|pareggio|unentschieden|gelijkspel|remis\w*|berabere\w*|seri|hoa"
    r"|ничь\w",
    "odd": r"nones|imp(ar(es?)?|airs?)|dispari|ungerade\w*|oneven|nieparzyst\w+|tek|ganjil|lẻ"
    r"|нечет\w*",
    "even": r"par(es?|i)?|pairs?|gerade\w*|parzyst\w+|cift|genap|chan|четн\w*",
    "yes": r"sim?|oui|ja|tak|evet|iya|có|да",
    "no": r"nao|non|nein|nee|nie|hayir|tidak|khong|нет",
    "not": r"sem|sin|pas|sans|senza|nicht|kein\w*|ohne|niet|bez|belum|chua|не",
    "round": r"ronda\w*|rodada\w*|manches?|runde\w*|ronde\w*|rund[aeyz]\w*|vong|раунд\w*",
    "turn": r"turn[oi]s?|tours?|tur[aey]?|giliran|luot|ход\w*",
    "game": r"juegos?|jogos?|parti[dt]as?|parties?|jeu|gioco|spiel|spel|gr[aey]|oyun|игр[аыу]",
    "play": r"j[uo]gar|jouer|giocare|spielen|spelen|(za)?gra[cj]\w*|oyna\w*|choi|сыгра\w+|играть",
    "again": r"otra|outra|nuev[oa]|novo|novamente|rejouer|encore|ancora|nochmal\w*|noch|opnieuw"
    r"|ponownie|jeszcze|tekrar|lagi|еще|снова",
    "continue": r"continu[ae]r\w*|seguir|sigues|weiter\w*|verder|dalej|kontynu\w+|devam|lanjut\w*"
    r"|tiep|продолж\w+",
    "quit": r"salir|sair|abandon\w*|desist\w+|quitte\w*|arrete\w*|esci|uscire|beenden|aufh\w+"
    r"|aufge\w+|stoppen|wyj[sd]\w+|zakoncz\w*|cikis|keluar|berhenti|thoat|вы[хй]\w+",
    "history": r"histori[aqc]\w*|storico|verlauf|statisti\w+|gecmis|riwayat|истори\w",
    "finger": r"dedos?|doigts?|dit[ao]|vingers?|palc\w+|parmak|jari|ngon|пальц\w+",
    "number": r"numer[oi]s?|zahl(en)?|getal|liczb\w*|sayi|angka|числ\w+",
    "name": r"nome?|llamas|naam|imie|nama|tên|имя|зовут",
    "point": r"p[uo]nt(os?|i|en)|punkt\w*|puan|poin|điểm|diem|очк\w+",
    "score": r"marcador|placar|punta[jc]\w+|punteggio|spielstand|wynik|skor|счет",
    "sum": r"s[uo]mm?[ae]|toplam|jumlah|tong|сумм\w",
    "health": r"salud|saude|vidas?|sante|vie|salute|vita|gesundheit|leben\w*|zdrowi\w|zyci\w"
    r"|nyawa|máu|здоровь\w",
}
_ENTRIES = re.compile("|".join(f"(?P<{word}>{others})" for word, others in GLOSSARY.items()))


@lru_cache(20_000)
def english(word: str) -> str:
    """Return the English for a lower-case word, or else the word itself."""
    letters = unicodedata.normalize("NFD", word)
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    entry = _ENTRIES.fullmatch(word) or _ENTRIES.fullmatch(bare)
    return entry.lastgroup or word if entry else word


def translated(text: str) -> str:
    """Return the text in lower case, with each word of the glossary in English."""
    return re.sub(r"[^\W\d_]+", lambda word: english(word[0]), text.lower())
