import java.io.*;
import java.util.*;

class Practica
{
    static String respuesta(String oculta, String tirada)
    {
        int[] coloresOculta = new int[10];
        int[] coloresTirada = new int[10];
        int negras = 0, blancas = 0;

        for (int i = 0; i < oculta.length(); i++)
        {
            char a = oculta.charAt(i);
            char b = tirada.charAt(i);
            if (a == b)
                negras++;
            else
            {
                coloresOculta[a - '0']++;
                coloresTirada[b - '0']++;
            }
        }
        for (int i = 0; i < 10; i++)
            blancas += Math.min(coloresOculta[i], coloresTirada[i]);

        return negras + " " + blancas;
    }

    public static void main(String[] args)
    {
        List<String> tiradas = new ArrayList<String>();
        try
        {
            BufferedReader lector = new BufferedReader(new FileReader("MIND.DAT"));
            BufferedWriter escritor = new BufferedWriter(new FileWriter("MIND.OUT"));
            String oculta = lector.readLine().replace(" ", "");
            String linea = lector.readLine();

            while (linea != null && !linea.isEmpty())
            {
                String actual = linea.replace(" ", "");
                String marca = "C";
                for (String vieja : tiradas)
                {
                    if (!respuesta(actual, vieja).equals(respuesta(oculta, vieja)))
                        marca = "N";
                }
                escritor.write(respuesta(oculta, actual) + " " + marca);
                escritor.newLine();
                tiradas.add(actual);
                linea = lector.readLine();
            }
            lector.close();
            escritor.close();
        }
        catch (IOException e)
        {
            System.out.println("Error con los ficheros: " + e.getMessage());
        }
    }
}
