import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Scanner;

class MasterMind {

    public static void main(String[] args) throws IOException {
        Scanner sc = new Scanner(new File("MIND.DAT"));
        PrintWriter pw = new PrintWriter("MIND.OUT");

        int[] objetivo = leerCombinacion(sc);
        ArrayList<int[]> anteriores = new ArrayList<int[]>();
        ArrayList<int[]> pistas = new ArrayList<int[]>();

        while (sc.hasNextInt()) {
            int[] intento = leerCombinacion(sc);
            int[] res = calcular(objetivo, intento);
            boolean esCoherente = true;
            for (int i = 0; i < anteriores.size() && esCoherente; i++) {
                int[] aux = calcular(intento, anteriores.get(i));
                if (aux[0] != pistas.get(i)[0] || aux[1] != pistas.get(i)[1]) {
                    esCoherente = false;
                }
            }
            if (esCoherente) {
                pw.println(res[0] + " " + res[1] + " C");
            } else {
                pw.println(res[0] + " " + res[1] + " N");
            }
            anteriores.add(intento);
            pistas.add(res);
        }
        sc.close();
        pw.close();
    }

    public static int[] leerCombinacion(Scanner sc) {
        int[] c = new int[5];
        for (int i = 0; i < c.length; i++) {
            c[i] = sc.nextInt();
        }
        return c;
    }

    // posicion 0: aciertos, posicion 1: aproximaciones
    public static int[] calcular(int[] obj, int[] prop) {
        int[] res = new int[2];
        boolean[] marcadoObj = new boolean[5];
        boolean[] marcadoProp = new boolean[5];
        for (int i = 0; i < 5; i++) {
            if (obj[i] == prop[i]) {
                res[0]++;
                marcadoObj[i] = true;
                marcadoProp[i] = true;
            }
        }
        for (int i = 0; i < 5; i++) {
            for (int j = 0; j < 5; j++) {
                if (!marcadoProp[i] && !marcadoObj[j] && prop[i] == obj[j]) {
                    res[1]++;
                    marcadoProp[i] = true;
                    marcadoObj[j] = true;
                }
            }
        }
        return res;
    }
}
