let rec play () =
  let number = int_of_string (input_line stdin) in
  if number <> 0 then begin
    print_endline (string_of_int number);
    play ()
  end

let () = play ()
