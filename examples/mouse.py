def ask(command):
    print(command, flush=True)
    return input()

while ask("getStat best-run-turns") == "-1":
    if ask("wallLeft") == "false":
        ask("turnLeft")
    while ask("wallFront") == "true":
        ask("turnRight")
    ask("moveForward")
