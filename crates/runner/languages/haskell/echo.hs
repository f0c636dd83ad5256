import Control.Monad (unless)

main :: IO ()
main = do
  number <- readLn :: IO Int
  unless (number == 0) $ do
    print number
    main
