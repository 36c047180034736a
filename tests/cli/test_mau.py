def test_check_compiles_a_script_and_points_at_its_mistake(cli, tmp_path):
    good, bad = tmp_path / "good.js", tmp_path / "Bad.JS"
    good.write_bytes("// Käse\r\nprintln('é')".encode("utf-16"))
    bad.write_text("// Broken\nlet a = ;\n")
    assert cli("check", str(good)).code == 0
    result = cli("check", str(bad))
    assert result.code == 1
    assert "Bad.JS:2:9" in result.out + result.err and "SyntaxError" in result.out + result.err
