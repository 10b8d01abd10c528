//! Signs a message with its sender's key, and seals it with the room's.

use chacha20poly1305::aead::Aead;
use chacha20poly1305::{ChaCha20Poly1305, KeyInit};
use ed25519_dalek::{Signature, Signer, SigningKey, VerifyingKey};
use hkdf::Hkdf;
use serde::{Deserialize, Serialize};
use sha2::Sha256;

use super::message::Message;
use super::state::Id;
use crate::formats::link::Code;
use crate::rules::play::RuleSet;

/// The protocol's, and the rules'. They come first in every version, so that any can tell another.
pub const VERSION: [u8; 2] = [1, RuleSet::LATEST.version()];
/// Room for a whole log.
pub const MOST_PACKET_BYTES: usize = 256 << 10;
const NONCE_BYTES: usize = 12;

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Signed {
    message: Vec<u8>,
    signature: [[u8; 32]; 2],
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Packet {
    /// The signer's. It is left out between presences.
    pub key: Option<[u8; 32]>,
    /// Another member passes it on, for the sake of a log whose author has gone.
    pub is_passed_on: bool,
    pub signed: Signed,
    /// For each of the message's heads, the last bytes of that log. The head's digest checks them.
    pub tails: Vec<Vec<u8>>,
}

pub fn id_of(key: &[u8; 32]) -> Id {
    std::array::from_fn(|index| key[index])
}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("it is plain data")
}

impl Signed {
    pub fn new(message: &Message, key: &SigningKey) -> Signed {
        let message = encode(message);
        let signature = key.sign(&message);
        Signed { message, signature: [*signature.r_bytes(), *signature.s_bytes()] }
    }

    /// Not yet checked.
    pub fn read(&self) -> Option<Message> {
        postcard::from_bytes(&self.message).ok()
    }

    pub fn is_by(&self, key: &VerifyingKey) -> bool {
        let [r, s] = self.signature;
        key.verify_strict(&self.message, &Signature::from_components(r, s)).is_ok()
    }
}

/// `N` bytes that can't be told from chance without `secret`.
pub fn derive<const N: usize>(secret: &[u8], purpose: &[u8]) -> [u8; N] {
    let mut bytes = [0; N];
    Hkdf::<Sha256>::new(Some(b"quadcade room"), secret)
        .expand(purpose, &mut bytes)
        .expect("it is short");
    bytes
}

pub enum Refusal {
    /// It is altered, or from another room.
    Foreign,
    /// It is from a member whose version is this.
    Version([u8; 2]),
}

pub struct Envelope {
    cipher: ChaCha20Poly1305,
    pub topic: String,
}

impl Envelope {
    pub fn new(code: Code) -> Envelope {
        let topic = data_encoding::BASE64URL_NOPAD.encode(&derive::<12>(&code.0, b"topic"));
        Envelope {
            cipher: ChaCha20Poly1305::new(&derive::<32>(&code.0, b"key").into()),
            topic: format!("qc/{topic}"),
        }
    }

    pub fn seal(&self, packet: &Packet, nonce: [u8; NONCE_BYTES]) -> Vec<u8> {
        self.seal_bytes(&encode(&(VERSION, packet)), nonce)
    }

    pub fn seal_bytes(&self, plain: &[u8], nonce: [u8; NONCE_BYTES]) -> Vec<u8> {
        [&nonce[..], &self.cipher.encrypt(&nonce.into(), plain).expect("it is short")].concat()
    }

    pub fn open(&self, sealed: &[u8]) -> Result<Packet, Refusal> {
        let (nonce, sealed) = sealed.split_first_chunk::<NONCE_BYTES>().ok_or(Refusal::Foreign)?;
        let plain = self.cipher.decrypt(nonce.into(), sealed).map_err(|_| Refusal::Foreign)?;
        match plain.split_first_chunk() {
            Some((&VERSION, packet)) => postcard::from_bytes(packet).map_err(|_| Refusal::Foreign),
            Some((&other, _)) => Err(Refusal::Version(other)),
            None => Err(Refusal::Foreign),
        }
    }
}
