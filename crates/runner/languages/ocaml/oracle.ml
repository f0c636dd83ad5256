(* Predicts that the latest step comes again. Change `predict`.
   Predice que el último paso se repite. Cambia `predict`. *)

let predict number previous = ((2 * number) - previous + 999) mod 1000 + 1

let rec play previous =
  let number = try read_int () with End_of_file -> 0 in
  if number <> 0 then begin
    Printf.printf "%d\n%!" (predict number previous);
    play number
  end

let () = play 0
