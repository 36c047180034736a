import { useState } from "preact/hooks";
import { Trouble } from "../forms/trouble.tsx";
import { whoAmI } from "../transport/account.ts";
import { Entrance } from "./entrance.tsx";
import { useFetched } from "./fetched.ts";
import { Settings } from "./settings.tsx";

export function AccountPage() {
  const { value: account, setValue: setAccount, failure } = useFetched(whoAmI);
  const [news, setNews] = useState<string | null>(null);
  const onLeft = (words: string) => {
    setNews(words);
    setAccount(null);
  };
  return (
    <>
      <Trouble words={failure?.message} />
      {account === null && <Entrance news={news} />}
      {account && <Settings account={account} onLeft={onLeft} />}
    </>
  );
}
