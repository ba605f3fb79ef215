"""Binary programs, boot disks, the exported disk's loader, and where DOS and BYE lead."""

import json
import re
import unittest

from harness import TypeinTest

STAY = bytes([0x4C, 0x00, 0x50])  # at $5000: JMP $5000


def store(address, value):
    """LDA #value, STA address."""
    return bytes([0xA9, value, 0x8D, address % 256, address // 256])


def segment(address, code):
    return b"".join(n.to_bytes(2, "little") for n in (address, address + len(code) - 1)) + code


def poker(data):
    return "".join(f"{900 + at} DATA {byte}\n" for at, byte in enumerate(data)) + "999 DATA -1\n"


# The first part is called while the file loads, and the second is then loaded over it.
BINARY = b"\xff\xff" + b"".join(
    (
        segment(0x4000, store(1536, 1) + b"\x60"),
        segment(0x2E2, b"\x00\x40"),
        b"\xff\xff" + segment(0x4000, store(1537, 2) + STAY),
        segment(0x5000, STAY),
        segment(0x2E0, b"\x00\x40"),
    )
)

# One sector at $5000, whose DOSINI routine is at $500D.
BOOT_SECTOR = b"\x00\x01\x00\x50\x0d\x50" + store(1536, 1) + b"\x18\x60" + store(1537, 2)
BOOT_SECTOR += b"\x4c\x12\x50"

WRITES_BINARY = (
    '10 OPEN #1,8,0,"D:GAME.OBJ"\n20 READ A:IF A>=0 THEN PUT #1,A:GOTO 20\n30 CLOSE #1\n'
    + poker(BINARY)
)
WRITES_BOOT_DISK = (
    "10 FOR I=0 TO 127:READ A:IF A>=0 THEN POKE 1664+I,A:NEXT I\n"
    "20 POKE 769,1:POKE 770,87:POKE 772,128:POKE 773,6:POKE 778,1:POKE 779,0\n"
    "30 POKE 1600,104:POKE 1601,76:POKE 1602,83:POKE 1603,228:X=USR(1600)\n" + poker(BOOT_SECTOR)
)

WRITES_BOOT_TAPE = (
    '10 OPEN #1,8,128,"C:"\n20 READ A:IF A>=0 THEN PUT #1,A:GOTO 20\n30 END\n' + poker(BOOT_SECTOR)
)


def writer(name, data):
    return f'10 OPEN #1,8,0,"D:{name}"\n20 READ A:IF A>=0 THEN PUT #1,A:GOTO 20\n' + poker(data)


def tape_record(kind, data):
    record = bytes([0x55, 0x55, kind]) + data.ljust(128, b"\0")
    return b"data\x84\0\0\0" + record + bytes([(sum(record) - 1) % 255 + 1])


USES_FILES = """\
10 DIM A$(40):OPEN #1,4,0,"D:LEVEL.*":INPUT #1,A$:PRINT A$;PEEK(851):CLOSE #1
20 OPEN #1,8,0,"D:OUT":FOR I=1 TO 30:IF I=25 THEN NOTE #1,S,B
30 PRINT #1;"RECORD NUMBER ";I:NEXT I:CLOSE #1
40 OPEN #1,9,0,"D:OUT":PRINT #1;"ADDED":CLOSE #1
50 OPEN #1,12,0,"D:OUT":POINT #1,S,B:PRINT #1;"SE";:POINT #1,S,B:TRAP 70
60 INPUT #1,A$:PRINT A$:GOTO 60
70 PRINT PEEK(195):CLOSE #1:XIO 32,#1,0,0,"D:OUT,KEPT.DAT":XIO 35,#1,0,0,"D:KEPT.DAT"
80 TRAP 90:XIO 33,#1,0,0,"D:KEPT.DAT"
90 PRINT PEEK(195):SAVE "D:GONE":XIO 33,#1,0,0,"D:GONE":TRAP 100:OPEN #1,4,0,"D:GONE"
100 PRINT PEEK(195):CLOSE #1:OPEN #1,6,0,"D:*.*":TRAP 120
110 INPUT #1,A$:PRINT A$:GOTO 110
120 END
"""


class MachineCode(TypeinTest):
    def answer(self, *arguments):
        options = "--headless", "--json", "--frames", 300, "--dump", "1536:2", "--dump", "106:1"
        return json.loads(self.typein(*arguments, *options).stdout)

    def assert_ran(self, *arguments):
        self.assertEqual(self.answer(*arguments)["memory"]["1536"], "0102")

    def command_offered_by(self, listing, *options):
        said = self.typein(self.write("loader.txt", listing), "--headless", *options).stderr
        return re.search(r"typein (run .*)", said)[1].split()

    def test_a_binary_program_runs_without_basic(self):
        self.assertEqual(
            self.answer(self.write("game", BINARY))["memory"], {"1536": "0102", "106": "c0"}
        )
        on_800 = self.answer("game", "--model", "800", "--disk", "none")
        self.assertEqual(on_800["memory"], {"1536": "0102", "106": "c0"})
        self.assertIn(".xex", self.typein("check", "game", status=2).stderr)

    def test_what_a_loader_has_written_runs_as_typein_says(self):
        for listing in WRITES_BINARY, WRITES_BOOT_DISK:
            self.assert_ran(*self.command_offered_by(listing))
        self.assert_ran(*self.command_offered_by(WRITES_BINARY, "--disk", "work.atr"))

    def test_what_a_loader_has_written_starts_by_itself(self):
        loaders = {
            "GAME.OBJ": WRITES_BINARY,
            "the boot disk": WRITES_BOOT_DISK,
            "the boot tape": WRITES_BOOT_TAPE,
        }
        for name, listing in loaders.items():
            for model in "800xl", "800":
                answer = self.answer(self.write("loader.txt", listing), "--model", model)
                self.assertEqual((answer["stop"], answer["memory"]["1536"]), ("ready", "0000"))
                launched = answer["launched"]
                self.assertEqual((launched["name"], launched["frames"]), (name, 300))
                self.assertEqual(launched["memory"], {"1536": "0102", "106": "c0"})

    def test_data_and_the_work_of_a_failed_loader_are_not_started(self):
        for listing in (
            writer("FONT.OBJ", b"\xff\xff" + segment(0x5000, STAY)),
            WRITES_BINARY + "40 A=1/0\n",
            WRITES_BINARY + '40 XIO 33,#1,0,0,"D:GAME.OBJ"\n',
            WRITES_BOOT_TAPE.replace("8,128", "8,0"),
            "10 CSAVE\n",
        ):
            options = self.write("a.txt", listing), "--headless", "--json"
            said = self.typein(*options, status=int("1/0" in listing)).stdout
            self.assertNotIn("launched", json.loads(said))

    def test_an_autorun_file_starts_with_basic_and_only_once(self):
        count = bytes([0xEE, 0x00, 0x06, 0x60])  # INC 1536, RTS
        autorun = b"\xff\xff" + segment(0x4000, count) + segment(0x2E2, b"\x00\x40")
        launched = self.answer(self.write("a.txt", writer("AUTORUN.SYS", autorun)))["launched"]
        self.assertEqual(launched["stop"], "ready")
        self.assertEqual(launched["memory"], {"1536": "0100", "106": "a0"})

    def test_a_written_program_that_crashes_leaves_the_exit_status_alone(self):
        jam = b"\xff\xff" + segment(0x4000, b"\x22") + segment(0x2E0, b"\x00\x40")
        answer = self.answer(self.write("a.txt", writer("JAM.OBJ", jam)))
        self.assertEqual(answer["launched"]["stop"], "halted")

    def test_a_script_with_an_end_launches_only_where_it_says(self):
        loader = self.write("a.txt", WRITES_BINARY)
        self.assertEqual(
            self.answer(loader, "--input", self.write("s", "300 end"))["stop"], "ready"
        )
        self.answer(loader, "--record", "made")
        self.assert_ran(loader, "--input", "made")
        stays = self.write("s", "200 type \\n\n250 launch\n300 end")
        self.assertEqual(self.answer(loader, "--input", stays)["stop"], "ready")

    def test_a_boot_tape_runs(self):
        records = tape_record(0xFC, BOOT_SECTOR) + tape_record(0xFE, b"")
        self.assert_ran(self.write("game.cas", b"FUJI\0\0\0\0" + records))

    def test_formatting_loses_no_file(self):
        formats = self.write("a.txt", '10 XIO 254,#1,0,0,"D:":SAVE "D:NEW"\n')
        self.typein("convert", self.write("old.txt", "10 REM OLD\n"), "-o", "old.atr")
        before = self.read("old.atr")
        self.typein(formats, "--headless", "--disk", "old.atr")
        self.assertEqual(self.read("old.atr.earlier"), before)
        self.assertNotIn(b"OLD", self.read("old.atr"))
        self.assertIn("XIO 254", self.typein("convert", "old.atr", "-o", "-").stdout)

        self.typein(formats, "--headless", "--disk", ".")
        self.assertEqual(self.read("old.txt"), b"10 REM OLD\n")
        self.typein("convert", formats, "-o", "own.atr")
        self.typein("own.atr", "--headless", "--disk", "own.atr")
        self.assertIn(b"OWN     BAS", self.read("own.atr"))

    def test_a_disk_is_copied_before_its_files_are_written_over_by_sector(self):
        self.typein("convert", self.write("old.txt", "10 REM OLD\n"), "-o", "old.atr")
        for sector, is_copied in ((700, False), (361, True)):
            place = f"POKE 778,{sector % 256}:POKE 779,{sector // 256}"
            writes = self.write("w.txt", WRITES_BOOT_DISK.replace("POKE 778,1:POKE 779,0", place))
            before = self.read("old.atr")
            said = self.typein(writes, "--headless", "--disk", "old.atr").stderr
            self.assertEqual("old.atr.earlier" in said, is_copied)
        self.assertEqual(self.read("old.atr.earlier"), before)

    def test_a_file_that_is_cut_short_is_called_so(self):
        self.typein("convert", self.write("a.txt", "10 PRINT 1\n"), "-o", "a.atr")
        self.typein("convert", "a.txt", "--machine", "pet", "-o", "a.d64")
        atr = self.read("a.atr")
        cut = {"b.atr": atr[:40000], "b.xfd": atr[16:-3], "b.d64": self.read("a.d64")[:-3]}
        for name, contents in cut.items():
            said = self.typein("check", self.write(name, contents), status=2).stderr
            self.assertIn("cut short", said)
        self.assertIn("cut short", self.typein("check", self.write("c.atr", atr[:-300])).stderr)
        for contents, is_cut in ((BINARY, False), (BINARY[:-1], True)):
            said = self.typein(self.write("a.xex", contents), "--headless", "--frames", "1").stderr
            self.assertEqual("cut short" in said, is_cut)

    def test_convert_keeps_the_choice_of_the_800_or_says_that_it_cannot(self):
        source = self.write("a.txt", "10 PRINT 1\n")
        text = self.typein("convert", source, "--model", "800", "-o", "-").stdout
        self.assertIn(";typein model 800\n", text)
        self.assertIn("--model 800", self.typein("convert", "dragon", "-o", "d.bas").stderr)

    def test_a_disk_that_cannot_be_changed_says_why(self):
        saves = self.write("a.txt", '10 SAVE "D:NEW"\n')
        header = b"\x96\x02" + (1440 * 8).to_bytes(2, "little") + b"\x80"
        mydos_table = (b"\x03" + (1427).to_bytes(2, "little")).ljust(1081 * 128, b"\0")
        self.write("large.atr", header.ljust(16 + 359 * 128, b"\0") + mydos_table)
        said = self.typein(saves, "--headless", "--disk", "large.atr", status=1).stderr
        self.assertIn("MyDOS's large disks", said)

    def test_a_disk_with_no_basic_program_boots_and_is_not_changed_by_default(self):
        image = BOOT_SECTOR.ljust(720 * 128, b"\0")
        self.assert_ran(self.write("game.xfd", image))
        self.assertIn("boot disk", self.typein("convert", "game.xfd", "-o", "-", status=2).stderr)

        self.typein("convert", self.write("a.txt", WRITES_BOOT_DISK), "-o", "a.atr")
        image = self.read("a.atr")
        self.assertIn("written-disk", self.typein("a.atr", "--headless").stderr)
        self.assertEqual(self.read("a.atr"), image)

    def test_dos_lists_the_files_and_runs_a_binary_one(self):
        script = self.write("keys", "100 type DIR\\nNONE\\nGAME.OBJ\\n\n")
        name = self.write("a.txt", WRITES_BINARY + "40 GRAPHICS 8:DOS\n")
        answer = self.answer(name, "--input", script)
        self.assertRegex(answer["screen"], r"GAME    OBJ 001[^$]*no such file")
        self.assertEqual(answer["memory"]["1536"], "0102")

    def test_return_leads_back_to_basic_with_the_program_kept(self):
        script = self.write("keys", "30 type \\n\n90 type LIST\\n\n200 end\n")
        for statement in "DOS", "BYE":
            answer = self.answer(self.write("a.txt", f"10 {statement}\n"), "--input", script)
            self.assertIn(f"10 {statement}", answer["screen"])

    def test_the_loader_starts_the_program_and_serves_its_files_as_typein_does(self):
        self.write("LEVEL.DAT", "MAZE\n")
        source = self.write("a.txt", USES_FILES)
        for density, model in ("single", "800xl"), ("enhanced", "800"), ("double", "800xl"):
            disk = f"{density}/game.atr"
            (self.folder / density).mkdir()
            self.typein("convert", source, "-o", disk, "--density", density)
            options = "--headless", "--model", model, "--frames", 2000
            direct = self.typein(disk, *options).stdout
            booted = self.typein(disk, *options, "--boot", "--disk", disk).stdout
            for screen in direct, booted:
                self.assertRegex(screen, r"MAZE3\s+SECORD NUMBER 25[^$]*ADDED\s+136\s+167\s+170")
                self.assertRegex(screen, r"\* KEPT    DAT 00\d[^$]*\d{3} FREE SECTORS")
                self.assertNotIn("GONE", screen)
            reads = '10 DIM A$(20):OPEN #1,4,0,"D:KEPT.DAT":INPUT #1,A$:PRINT A$\n'
            self.assertIn("RECORD NUMBER 1", self.run_listing(reads, "--disk", disk)["screen"])

    def test_the_loader_takes_typein_s_names_and_changes_only_drive_1(self):
        self.write("LEVEL.DAT", "MAZE\n")
        tries = [
            'OPEN #1,4,0,"D:level.dat":INPUT #1,A$:PRINT A$',
            'OPEN #1,4,0,"H:LEVEL.DAT":INPUT #1,A$:PRINT A$',
            'OPEN #1,8,0,"D:"',
            'OPEN #1,8,0,"D2:LEVEL.DAT"',
            'OPEN #1,9,0,"D2:LEVEL.DAT"',
            'XIO 33,#1,0,0,"D2:LEVEL.DAT"',
            'OPEN #1,4,0,"D2:LEVEL.DAT":INPUT #1,A$:PRINT A$',
        ]
        listing = "1 DIM A$(9)\n" + "".join(
            f"{n}0 POKE 195,0:TRAP {n}5:{statement}\n{n}5 PRINT PEEK(195):CLOSE #1\n"
            for n, statement in enumerate(tries, 1)
        )
        self.typein("convert", self.write("a.txt", listing), "-o", "game.atr")
        booted = self.typein("game.atr", "--headless", "--frames", 900, "--boot").stdout
        self.assertIn("MAZE 0 MAZE 0 165 160 160 160 MAZE 0", " ".join(booted.split()))

    def test_a_program_that_a_binary_has_loaded_over_is_cleared(self):
        self.write("LOW.XEX", b"\xff\xff" + segment(0x0800, b"\x60" * 256))
        script = self.write("keys", "30 type LOW.XEX\\n\\n\n200 type LIST:?6*7\\n\n400 end\n")
        answer = self.answer(self.write("a.txt", "10 DOS\n"), "--input", script)
        self.assertRegex(answer["screen"], r"6\*7\s+42")

    def test_a_damaged_program_is_called_damaged(self):
        self.typein("convert", self.write("a.txt", "10 END\n"), "-o", "game.atr")
        image = bytearray(self.read("game.atr"))
        entry = image.index(b"GAME    BAS")
        first_sector = int.from_bytes(image[entry - 2 : entry], "little")
        image[16 + first_sector * 128 - 3] ^= 0xFC  # the file's number in the link
        self.write("bad.atr", bytes(image))
        for options in (), ("--program", "game"):
            said = self.typein("check", "bad.atr", *options, status=2).stderr
            self.assertIn("GAME.BAS cannot be read", said)
        self.typein("convert", "a.txt", "-o", "two.atr")
        image = bytearray(self.read("two.atr"))
        image[image.index(b"LOADER  SYS") : image.index(b"LOADER  SYS") + 11] = b"OTHER   BAS"
        image[16 + first_sector * 128 + 125] ^= 0xFC
        said = self.typein("check", self.write("two.atr", bytes(image))).stderr
        self.assertIn("OTHER.BAS cannot be read", said)


if __name__ == "__main__":
    unittest.main()
