(loop for number = (parse-integer (read-line))
      until (zerop number)
      do (format t "~d~%" number))
