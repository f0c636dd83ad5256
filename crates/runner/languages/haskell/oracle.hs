-- Predicts that the latest step comes again. Change `predict`.
-- Predice que el último paso se repite. Cambia `predict`.
import Control.Monad (when)
import System.IO (hFlush, stdout)

predict :: Int -> Int -> Int
predict number previous = (2 * number - previous + 999) `mod` 1000 + 1

play :: Int -> IO ()
play previous = do
  number <- readLn
  when (number /= 0) $ do
    print (predict number previous)
    hFlush stdout
    play number

main :: IO ()
main = play 0
