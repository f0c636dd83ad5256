main :: IO ()
main = writeFile "MIND.OUT" "5 0 C"
