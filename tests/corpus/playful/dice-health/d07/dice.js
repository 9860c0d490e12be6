var rl = require("readline").createInterface({input: process.stdin, output: process.stdout})
var hp = 0
var turn = 0
// TODO instructions

function go(){
    var die1 = Math.floor(Math.random()*6)+1
    var die2 = Math.floor(Math.random()*6)+1
    turn++
    if (die1 == die2) { hp += 4 }
    else if ((die1+die2) % 2 == 0) { hp += 1 }
    else { hp -= 2 }
    console.log("Roll: " + die1 + ", " + die2 + "  Health: " + hp + "  Turn: " + turn)
    if (hp >= 10) {
        console.log("YOU WIN!!!!")
        process.exit()
    } else if (hp < -10) {
        console.log("you lose...")
        process.exit()
    } else {
    if (turn >= 7) console.log("You could stop now and tie")
    else console.log("No tie yet")
    rl.question("Go again? (y/n) ", function(a){
        if (a == "y") { go() }
        else {
            if (turn >= 7) console.log("Tie game")
            else console.log("You quit")
            process.exit()
        }
    })
    }
}
go()
