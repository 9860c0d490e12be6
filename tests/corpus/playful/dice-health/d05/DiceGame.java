import java.util.*;
public class DiceGame{
	public static void main(String[]args){
		Scanner k=new Scanner(System.in);
		Random r=new Random();
		System.out.println("This is a dice game. doubles is +4 health, even is +1, odd is -2. get 10 to win and -10 you loose. after 7 turns you can tie");
		int health=0,turns=0;
		String x="y";
		while(x.equals("y")){
			int d1=r.nextInt(6)+1;int d2=r.nextInt(6)+1;
			if(d1==1&&d2==1)health+=4;
			else if(d1==2&&d2==2)health+=4;
			else if(d1==3&&d2==3)health+=4;
			else if(d1==4&&d2==4)health+=4;
			else if(d1==5&&d2==4)health+=4;
			else if(d1==6&&d2==6)health+=4;
			else if((d1+d2)%2==0)health+=1;
			else health-=2;
			turns++;
			System.out.println("you rolled "+d1+" and "+d2);
			System.out.println("health is "+health+" turns done "+turns);
			if(health>=10){System.out.println("you win");System.exit(0);}
			if(health<=-10){System.out.println("you lose");System.exit(0);}
			if(turns>=7)System.out.println("you can stop now with a tie");
			else System.out.println("you cant tie yet");
			System.out.println("keep going? y/n");
			x=k.next();
		}
		if(turns>=7)System.out.println("its a tie");
		else System.out.println("you quit");
	}
}
