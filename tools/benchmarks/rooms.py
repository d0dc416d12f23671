"""How long each room takes to load, beside panda3d-gltf, and whether changing rooms leaks memory."""

import time

import gltf
import psutil

from game.scene.render.textures import finish_decoding
from game.scene.rooms import ROOMS, Room
from game.scene.rooms.catalogue import FOLDER
from tools.preview import Preview

ROUNDS = 6


def main() -> None:
    preview = Preview((320, 180), "medium")
    loads: dict[str, list[float]] = {room: [] for room in ROOMS}
    memory = []
    for _round in range(ROUNDS):
        for room in ROOMS:
            start = time.process_time()
            shown = Room(room, preview.renderer)
            finish_decoding()
            loads[room].append(time.process_time() - start)
            preview.picture()
            shown.destroy()
        memory.append(psutil.Process().memory_info().rss // 2**20)
    print("MiB after each round of all the rooms:", *memory)
    print("room         first load   best load   panda3d-gltf, room.glb alone (seconds of CPU)")
    for room, seconds in loads.items():
        start = time.process_time()
        gltf.load_model(str(FOLDER / room / "room.glb"))
        peer = time.process_time() - start
        print(f"{room:12} {seconds[0]:10.2f} {min(seconds):11.2f} {peer:14.2f}")


if __name__ == "__main__":
    main()
