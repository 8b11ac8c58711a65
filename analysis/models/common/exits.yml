# The calls that never return.
exits: [exit, _exit, Exit, abort, panic, throw, "{Fatal,Panic}{,f,ln}"]
