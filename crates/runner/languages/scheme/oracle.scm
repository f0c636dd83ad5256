;; Predicts that the latest step comes again. Change `predict`.
;; Predice que el último paso se repite. Cambia `predict`.

(define (predict number previous)
  (+ 1 (modulo (- (* 2 number) previous 1) 1000)))

(let loop ((number (read)) (previous 0))
  (when (and (integer? number) (positive? number))
    (display (predict number previous))
    (newline)
    (force-output)
    (loop (read) number)))
