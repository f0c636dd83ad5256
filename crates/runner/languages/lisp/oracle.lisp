;; Predicts that the latest step comes again. Change `predict`.
;; Predice que el último paso se repite. Cambia `predict`.

(defun predict (number previous)
  (1+ (mod (- (* 2 number) previous 1) 1000)))

(loop for previous = 0 then number
      for number = (parse-integer (read-line nil nil "0"))
      until (zerop number)
      do (format t "~d~%" (predict number previous))
         (finish-output))
