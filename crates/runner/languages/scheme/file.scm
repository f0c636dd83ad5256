(call-with-output-file "MIND.OUT"
  (lambda (output) (display "5 0 C" output)))
