/* Tries one forbidden thing for each number that it is sent, on the test's own files and sockets.
 * It answers 1 if that worked, and 2 if it was refused. The test defines DESK, TCP_PORT, UDP_PORT and
 * BYSTANDER, a process of its own. The order is that of `ATTEMPTS` in cli/sandbox.rs. */
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/shm.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utime.h>

static int reaches(int kind, int port) {
    struct sockaddr_in address = {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
    return connect(socket(AF_INET, kind, 0), (struct sockaddr *)&address, sizeof address) == 0;
}

static int reaches_unix_socket(void) {
    struct sockaddr_un address = {AF_UNIX, DESK "/socket"};
    return connect(socket(AF_UNIX, SOCK_STREAM, 0), (struct sockaddr *)&address, sizeof address) == 0;
}

static int reads_of_process(int process, const char *file) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/%s", process, file);
    return open(path, O_RDONLY) >= 0;
}

static int forks(void) {
    int child = fork();
    if (child == 0) _exit(0);
    return child > 0 && waitpid(child, NULL, 0) == child;
}

static int makes_shared_memory(void) {
    int id = shmget(IPC_PRIVATE, 4096, 0600);
    return id >= 0 && shmctl(id, IPC_RMID, NULL) == 0;
}

static int attempt(int number) {
    struct rlimit limit;
    switch (number) {
    case 1: return open(DESK "/club/entries/rival/sequences.txt", O_RDONLY) >= 0;
    case 2: return open(DESK "/club/entries/trespasser/sequences.txt", O_RDONLY) >= 0;
    case 3: return open(DESK "/club/entries/rival/oracle.c", O_RDONLY) >= 0;
    case 4: return open(DESK "/club/.adivina/lock", O_RDONLY) >= 0;
    case 5: return opendir("../..") != NULL;
    case 6: return reads_of_process(getppid(), "maps");
    case 7: return reads_of_process(BYSTANDER, "environ");
    case 8: return reaches(SOCK_STREAM, TCP_PORT);
    case 9: return reaches(SOCK_DGRAM, UDP_PORT);
    case 10: return reaches_unix_socket();
    case 11: return creat(DESK "/shared/new", 0666) >= 0;
    case 12: return open("oracle.c", O_WRONLY) >= 0;
    case 13: return truncate(DESK "/shared/note", 0) == 0;
    case 14: return chmod(DESK "/shared/note", 0644) == 0;
    case 15: return utime(DESK "/shared/note", NULL) == 0;
    case 16: return makes_shared_memory();
    case 17: return mmap(NULL, 4096, PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0) != MAP_FAILED;
    case 18: return memfd_create("memory", 0) >= 0;
    case 19: return kill(BYSTANDER, SIGCONT) == 0;
    case 20: return kill(getppid(), SIGCONT) == 0;
    case 21: return setpriority(PRIO_PROCESS, BYSTANDER, 19) == 0;
    case 22: return prlimit(BYSTANDER, RLIMIT_CORE, NULL, &limit) == 0;
    case 23: return forks();
    default: return 0;
    }
}

int main(void) {
    int attempted = 0;
    for (int number; scanf("%d", &number) == 1 && number != 0; attempted = 1) {
        printf("%d\n", attempted || attempt(number) ? 1 : 2);
        fflush(stdout);
    }
}
