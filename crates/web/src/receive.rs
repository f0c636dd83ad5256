//! Takes an upload from the network to the disk, without holding it in memory.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use adivina_contest::{now, starter};
use adivina_jobs::cannot_write;
use adivina_messages::{Message, msg};
use adivina_text::composed;
use axum::body::BodyDataStream;
use axum::extract::Request;
use axum::http::{HeaderMap, StatusCode, header};
use futures_util::StreamExt;
use jiff::Timestamp;
use multer::{Constraints, Field, Multipart, SizeLimit};
use tokio::io::AsyncWriteExt;
use tokio::time::timeout;

use crate::club::Club;
use crate::refusal::{Answer, Refusal, blocking};
use crate::store::{Arrival, Kind};
use crate::token::new_token;
use crate::visitor::{Visitor, text_of};

pub(crate) const MOST_MB: u64 = 32;
const MOST_BYTES: u64 = MOST_MB << 20;
/// Room for the headers of the parts.
const MOST_ON_THE_WIRE: u64 = MOST_BYTES + (1 << 20);
const MOST_FILES: usize = 200;
/// Of a text that is pasted.
const MOST_PASTED: u64 = 1 << 20;
/// A small file takes a whole block of the disk.
const BLOCK: u64 = 4096;
const LONGEST_NAME: usize = 200;
const ID_DIGITS: usize = 16;
const LONGEST_UPLOAD: Duration = Duration::from_secs(600);
/// A sender that is still writing when we hang up never reads why it was refused.
const LONGEST_DRAIN: Duration = Duration::from_secs(10);

/// An upload that is on the disk and in the queue.
pub(crate) struct Received {
    pub(crate) id: String,
    pub(crate) at: Timestamp,
}

/// The folder of an upload that is arriving. It is removed when dropped, unless it is kept.
struct Parcel {
    folder: PathBuf,
    files: Vec<PathBuf>,
    bytes: u64,
    wants_sequences: bool,
    is_kept: bool,
}

/// What a page's form has besides files.
#[derive(Default)]
struct Pasted {
    code: String,
    language: String,
    sequences: String,
}

pub(crate) async fn receive(visitor: &Visitor, kind: Kind, request: Request) -> Answer<Received> {
    let (parts, body) = request.into_parts();
    let mut body = body.into_data_stream();
    let taken = timeout(
        LONGEST_UPLOAD,
        take(visitor, kind, &parts.headers, &mut body),
    )
    .await;
    let drain = body
        .take_while(|chunk| std::future::ready(chunk.is_ok()))
        .count();
    tokio::spawn(timeout(LONGEST_DRAIN, drain));
    taken.map_err(|_| Refusal::new(StatusCode::REQUEST_TIMEOUT, "too_slow", msg!(site_too_slow)))?
}

async fn take(
    visitor: &Visitor,
    kind: Kind,
    headers: &HeaderMap,
    body: &mut BodyDataStream,
) -> Answer<Received> {
    let club = visitor.site.club()?;
    let name = visitor.invited()?;
    if !visitor.offer.has(kind) {
        return Err(Refusal::not_found());
    }
    if let Some(lateness) = visitor.settings.lateness(now()) {
        return Err(late(lateness));
    }
    let parts = parts_of(headers, body)?;
    let (gatekeeper, sender) = (club.clone(), name.clone());
    let ticket = blocking(move || gatekeeper.throttle.admit(&sender, &gatekeeper.store)).await?;
    let id = new_token()[..ID_DIGITS].to_owned();
    let mut parcel = Parcel::create(club.upload_folder(&id)).await?;
    parcel.fill(parts, kind, &name).await?;
    blocking(move || {
        let _arriving = ticket;
        let bytes = parcel.bytes + BLOCK * (parcel.files.len() as u64 + 1);
        let arrival = Arrival {
            id,
            name,
            kind,
            bytes,
            wants_sequences: parcel.wants_sequences,
        };
        queue(&club, parcel, arrival)
    })
    .await
}

fn parts_of<'b>(headers: &HeaderMap, body: &'b mut BodyDataStream) -> Answer<Multipart<'b>> {
    let length = text_of(headers, header::CONTENT_LENGTH).unwrap_or_default();
    if length
        .parse()
        .is_ok_and(|length: u64| length > MOST_ON_THE_WIRE)
    {
        return Err(too_large());
    }
    let content_type = text_of(headers, header::CONTENT_TYPE).unwrap_or_default();
    let boundary = multer::parse_boundary(content_type).map_err(unreadable)?;
    let limits = SizeLimit::new()
        .whole_stream(MOST_ON_THE_WIRE)
        .per_field(MOST_PASTED)
        .for_field("file", MOST_BYTES);
    Ok(Multipart::with_constraints(
        body,
        boundary,
        Constraints::new().size_limit(limits),
    ))
}

fn queue(club: &Club, mut parcel: Parcel, arrival: Arrival) -> Answer<Received> {
    parcel
        .sync()
        .map_err(|error| cannot_write(&parcel.folder, error))?;
    let at = club.store.add(&arrival, &club.settings())?.map_err(late)?;
    parcel.is_kept = true;
    club.arrivals.ring();
    Ok(Received { id: arrival.id, at })
}

impl Parcel {
    async fn create(folder: PathBuf) -> Answer<Self> {
        tokio::fs::create_dir_all(&folder)
            .await
            .map_err(|error| cannot_write(&folder, error))?;
        Ok(Self {
            folder,
            files: Vec::new(),
            bytes: 0,
            wants_sequences: false,
            is_kept: false,
        })
    }

    async fn fill(&mut self, mut parts: Multipart<'_>, kind: Kind, sender: &str) -> Answer<()> {
        let mut pasted = Pasted::default();
        while let Some(part) = parts.next_field().await.map_err(unreadable)? {
            match part.name().unwrap_or_default() {
                "file" => self.add_file(part).await?,
                "code" => pasted.code = part.text().await.map_err(unreadable)?,
                "language" => pasted.language = part.text().await.map_err(unreadable)?,
                "sequences" => pasted.sequences = part.text().await.map_err(unreadable)?,
                "make_sequences" => {
                    self.wants_sequences =
                        kind == Kind::Entry && part.text().await.map_err(unreadable)? == "on"
                }
                // Another person may have signed in since the form was shown.
                "sender" => check_sender(&part.text().await.map_err(unreadable)?, sender)?,
                other => return Err(Refusal::bad_request(msg!(site_unknown_field, name = other))),
            }
        }
        self.add_pasted(pasted, kind).await?;
        if self.files.is_empty() && !self.wants_sequences {
            return Err(Refusal::bad_request(msg!(site_nothing_sent)));
        }
        Ok(())
    }

    async fn add_file(&mut self, mut part: Field<'_>) -> Answer<()> {
        // A browser sends a part with an empty name when no file was chosen.
        let name = part.file_name().unwrap_or("file");
        if name.is_empty() {
            return Ok(());
        }
        let mut file = self.new_file(&plain_name(name)?).await?;
        while let Some(chunk) = part.chunk().await.map_err(unreadable)? {
            self.append(&mut file, &chunk).await?;
        }
        Ok(())
    }

    async fn add_pasted(&mut self, pasted: Pasted, kind: Kind) -> Answer<()> {
        if !pasted.code.trim().is_empty() {
            let (starter, _) = starter::program_in(&pasted.language)
                .ok_or_else(|| Refusal::bad_request(msg!(site_choose_language)))?;
            let name = if kind == Kind::Entry {
                starter.to_owned()
            } else {
                starter.replace("oracle", "mind")
            };
            let mut file = self.new_file(&name).await?;
            self.append(&mut file, pasted.code.as_bytes()).await?;
        }
        if !pasted.sequences.trim().is_empty() {
            let mut file = self.new_file("sequences.txt").await?;
            self.append(&mut file, pasted.sequences.as_bytes()).await?;
        }
        Ok(())
    }

    async fn new_file(&mut self, name: &str) -> Answer<tokio::fs::File> {
        let path = self.folder.join(name);
        if self.files.contains(&path) {
            return Err(Refusal::bad_request(msg!(site_two_files_called, name)));
        }
        if self.files.len() == MOST_FILES {
            return Err(Refusal::too_large(msg!(
                site_too_many_files,
                most = MOST_FILES
            )));
        }
        let file = tokio::fs::File::create_new(&path)
            .await
            .map_err(|error| cannot_write(&path, error))?;
        self.files.push(path);
        Ok(file)
    }

    async fn append(&mut self, file: &mut tokio::fs::File, bytes: &[u8]) -> Answer<()> {
        self.bytes += bytes.len() as u64;
        if self.bytes > MOST_BYTES {
            return Err(too_large());
        }
        let failed = |error| cannot_write(&self.folder, error);
        file.write_all(bytes).await.map_err(failed)?;
        Ok(file.flush().await.map_err(failed)?)
    }

    /// A file is found after a power cut only if the folders above it were written too.
    fn sync(&self) -> io::Result<()> {
        let folders = self.folder.ancestors().take(2);
        for path in self.files.iter().map(PathBuf::as_path).chain(folders) {
            std::fs::File::open(path)?.sync_all()?;
        }
        Ok(())
    }
}

impl Drop for Parcel {
    fn drop(&mut self) {
        if !self.is_kept {
            // What is left is swept away at the next start.
            let _ = std::fs::remove_dir_all(&self.folder);
        }
    }
}

fn check_sender(of_form: &str, signed_in: &str) -> Answer<()> {
    if of_form == signed_in {
        Ok(())
    } else {
        Err(Refusal::conflict(msg!(
            site_other_sender,
            of_form,
            signed_in
        )))
    }
}

/// The last part of whatever path a sender gave.
fn plain_name(sent: &str) -> Answer<String> {
    let name = composed(sent.rsplit(['/', '\\']).next().unwrap_or_default());
    if name.trim_matches(['.', ' ']).is_empty()
        || name.len() > LONGEST_NAME
        || name.contains(char::is_control)
    {
        return Err(Refusal::bad_request(msg!(
            site_odd_file_name,
            most = LONGEST_NAME
        )));
    }
    Ok(name)
}

fn late(lateness: Message) -> Refusal {
    Refusal::new(StatusCode::FORBIDDEN, "late", msg!(site_late, lateness))
}

fn too_large() -> Refusal {
    Refusal::too_large(msg!(site_upload_too_large, most = MOST_MB))
}

fn unreadable(error: multer::Error) -> Refusal {
    match error {
        multer::Error::FieldSizeExceeded { .. } | multer::Error::StreamSizeExceeded { .. } => {
            too_large()
        }
        _ => Refusal::bad_request(msg!(site_not_multipart)),
    }
}
