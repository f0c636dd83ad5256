(with-open-file (output "MIND.OUT" :direction :output)
  (write-line "5 0 C" output))
