from case import BOARD, GameCase, desktop

# X11 keycodes, by the keys' places on a US keyboard.
KEY_R, KEY_P, KEY_0, KEYPAD_0 = "27", "33", "19", "90"


class Input(GameCase):
    def use_layout(self, layout):
        desktop.run("setxkbmap", layout)
        self.addCleanup(desktop.run, "setxkbmap", "us")

    def assert_rounds_played(self, game, count):
        game.keys("0")
        game.wait_for(f"\n{count} rounds were played.")

    def test_a_held_key_is_one_round(self):
        game = self.start()
        for key in ("r", "space", "Return"):
            game.hold(key, 1.2)
        self.assert_rounds_played(game, 3)

    def test_a_held_enter_answers_one_dialog(self):
        game = self.launch()
        game.wait_for("How to Play")
        game.hold("Return", 2)
        game.answer("What Is Your Name?", *"Jo", "Return")
        game.wait_for("Hello, Jo!")

    def test_a_double_click_is_one_round(self):
        game = self.start()
        game.click("Rock", times=2)
        game.click("Paper", times=2)
        self.assert_rounds_played(game, 2)

    def test_a_quick_player_loses_no_throw(self):
        game = self.start()
        game.keys(*"rrrppss" * 10)
        self.assert_rounds_played(game, 70)

    def test_other_keys_play_nothing(self):
        game = self.start()
        game.keys("r", "l", "k", "x", "1", "ctrl+r", "alt+s", "p")
        self.assert_rounds_played(game, 2)

    def test_caps_lock(self):
        game = self.start()
        game.keys("Caps_Lock", KEY_P, "Caps_Lock")
        game.wait_for("Ada plays Paper.")

    def test_cyrillic_layout(self):
        game = self.start()
        self.use_layout("ru")
        game.keys(KEY_R)
        game.answer("Ada plays Rock.", KEY_P)
        game.wait_for("Ada plays Paper.")

    def test_zero_on_azerty_and_the_keypad(self):
        game = self.start()
        self.use_layout("fr")
        for key in (KEY_0, KEYPAD_0):
            game.answer(BOARD, key)
            game.answer("Ada: 0 won", "Return")
