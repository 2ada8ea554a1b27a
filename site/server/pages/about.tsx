import type { VNode } from "preact";
import { IosSteps, QrCode } from "../../components/mod.ts";
import { Layout, type Preview } from "./layout.tsx";
import { Lettering } from "./lettering.tsx";
import { at, type ServedSite, type Site } from "./site.ts";

const PITCH = "A dino runner and Pong that live on your home screen, and play with no network.";
const PICTURE = "screenshots/wide.png";
const PICTURE_ALT = "The dino jumps a cactus in the desert";

/** How a link to a page is previewed, when the page has no picture of its own. */
export function arcadePreview({ home }: ServedSite, path: string): Preview {
  return { url: home + path, image: home + PICTURE, imageAlt: PICTURE_ALT };
}

export function aboutPage(site: ServedSite): VNode {
  return (
    <Layout
      site={site}
      title="About"
      description={PITCH}
      preview={arcadePreview(site, "about")}
      section="about"
      kind="about"
    >
      <div class="hero">
        <img class="picture" src={at(site, PICTURE)} alt={PICTURE_ALT} width="1688" height="780" />
        <div>
          <h1>
            <Lettering text="Run. Jump. Mod." />
          </h1>
          <p class="lead">{PITCH} Change any rule, and send the result to a friend.</p>
          <p class="buttons">
            <a class="button primary large" href={at(site)}>Play now</a>
            <a class="button large" href="#install">Install</a>
          </p>
        </div>
      </div>
      <Features site={site} />
      <Install site={site} />
    </Layout>
  );
}

function Features({ site }: { site: Site }) {
  return (
    <div class="columns">
      <section>
        <h2>Play</h2>
        <p>
          Outrun the desert, or take on a friend at <a href={at(site, "?game=pong")}>Pong</a>{" "}
          with half of the screen each. Use touch, keys or a gamepad.
        </p>
      </section>
      <section>
        <h2>Make</h2>
        <p>
          Everything is a plugin, the games too. Write one in the{" "}
          <a href={at(site, "#workshop")}>Workshop</a>, on the phone itself, and watch it run as you
          type. <a href={at(site, "docs/first-plugin")}>Your first</a> takes five minutes.
        </p>
      </section>
      <section>
        <h2>Share</h2>
        <p>
          Send a plugin as a link or a QR code
          {site.gallery && (
            <>
              , or publish it in the <a href={at(site, "gallery")}>gallery</a>
            </>
          )}. Other people's code runs in a{" "}
          <a href={at(site, "docs/sandbox")}>sandbox</a>, with no way to reach your data or the
          network.
        </p>
      </section>
    </div>
  );
}

function Install({ site }: { site: ServedSite }) {
  return (
    <section id="install">
      <h2>
        <Lettering text="Install" />
      </h2>
      <p>
        There is no app store. <a href={at(site)}>Open the arcade</a>{" "}
        once while you are online, and it stays on your device. For its icon:
      </p>
      <div class="columns">
        <section class="panel">
          <h3>iPhone and iPad</h3>
          <IosSteps />
        </section>
        <section class="panel">
          <h3>Android</h3>
          <p>
            Tap <b>Install</b> in the arcade. Or open the browser's ⋮ menu, and choose{" "}
            <b>Install app</b> or <b>Add to Home screen</b>.
          </p>
          <img
            class="icon"
            src={at(site, "icon.svg")}
            alt="The arcade's icon"
            width="72"
            height="72"
          />
        </section>
        <section class="panel">
          <h3>Computer</h3>
          <p>
            In Chrome or Edge, click <b>Install</b> in the address bar. In Safari, choose{" "}
            <b>File</b>, then <b>Add to Dock</b>. Elsewhere, a bookmark plays offline all the same.
          </p>
        </section>
      </div>
      <div class="scan for-desks">
        <QrCode text={site.home} />
        <p>Point your phone's camera here to open the arcade on it.</p>
      </div>
      <p class="faint">
        Installing needs an https:// address and an ordinary browser window: not a private one, nor
        one inside another app.
      </p>
    </section>
  );
}
