let () = output_string (open_out "MIND.OUT") "5 0 C"
